#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "chicane/snapshot.hpp"

// Cameras that follow a car (docs/input-and-camera.md). Update one once a frame, with the snapshot that is
// drawn. Their constructors throw SettingError. Up is against the car's gravity, unless `set_up` gives
// another direction.

namespace chicane {

struct CameraView {
    Pose pose;                ///< Looks along its +Z, with +Y up.
    float field_of_view = 1;  ///< Vertical.
    Vec3 velocity;            ///< For a listener: the car's if the camera rides with it, and free of swings.
    bool cut = false;         ///< This view does not follow on from the last.
};

/// Sweeps a ball through the scenery, but not the car, and returns the share of the way that is free: 1 if
/// nothing is hit. Left empty, nothing is in the way.
using CameraCast = std::function<float(const Point& from, const Point& to, float radius)>;

namespace detail {

/// A value that trails a moving target.
struct Follower {
    double value = 0, rate = 0, target = 0;
};

/// How far a camera has been able to move from the car, first up and then away.
struct Boom {
    float rise = 1, reach = 1;
};

/// A camera's up and its origin, which follow those of the car's world.
class Horizon {
public:
    void set_up(const std::optional<Vec3>& up);

    /// Returns how far the world's origin has been shifted since the last call.
    Point follow(const CarSnapshot& car, float dt, bool cut);

    [[nodiscard]] Vec3 up() const;
    [[nodiscard]] float heading_of(const Vec3& direction) const;
    [[nodiscard]] float elevation_of(const Vec3& direction) const;
    [[nodiscard]] float level_length(const Vec3& vector) const;

    /// With no roll.
    [[nodiscard]] Quat looking(double heading, double elevation) const;

private:
    Quat level_;  ///< Takes +Y to up. It turns the shortest way, so headings hold all round a planet.
    std::optional<Vec3> given_up_;
    Point origin_;
};

}  // namespace detail

struct ChaseCameraSettings {
    float tilt_deg = 25;  ///< Down from the car's nose.

    /// The camera stands this far back along its line of sight, and then this much higher.
    float near_distance = 4, far_distance = 8;
    float near_height = 0, far_height = 4;
    float zoom = 0.25f;  ///< To start with: 0 near, 1 far.

    float field_of_view_deg = 60;       ///< Vertical, at rest.
    float fast_field_of_view_deg = 75;  ///< From `fast_speed` on.
    float fast_speed = 60;

    float turn_lag = 0.2f;   ///< Seconds by which it trails a turn.
    float slide_follow = 0;  ///< In a slide, 0 looks along the nose and 1 the way the car is going.
    std::optional<float> look_back_speed;  ///< In reverse and faster than this, it swings to look backward.
    float clearance = 0.3f;                ///< Kept from the ground and walls.
};

class ChaseCamera {
public:
    explicit ChaseCamera(const ChaseCameraSettings& settings = {});

    /// Notches of a mouse wheel; positive moves in, and eight cover the range.
    void zoom(float notches);

    /// Makes the next view start afresh, as after a teleport. For a change of car or of camera.
    void cut() { teleports_.reset(); }
    void set_up(const std::optional<Vec3>& up) { horizon_.set_up(up); }

    CameraView update(const CarSnapshot& car, float dt, const CameraCast& cast = {});

private:
    [[nodiscard]] double wanted_heading(const CarSnapshot& car) const;
    void follow(const CarSnapshot& car, float dt, bool cut);

    ChaseCameraSettings settings_;
    detail::Follower heading_, slope_, height_, swing_, zoom_, widening_;
    detail::Boom boom_;
    detail::Horizon horizon_;
    Point last_center_;
    bool looking_back_ = false;
    std::optional<std::uint32_t> teleports_;
    CameraView view_;
};

struct BonnetCameraSettings {
    Vec3 eye{0, 1.15f, 0.7f};  ///< From the car's origin.
    float tilt_deg = 3;
    float field_of_view_deg = 60;
};

/// Fixed to the body, so it dives, rolls and turns over with it.
class BonnetCamera {
public:
    explicit BonnetCamera(const BonnetCameraSettings& settings = {});

    void cut() { teleports_.reset(); }
    CameraView update(const CarSnapshot& car);

private:
    BonnetCameraSettings settings_;
    std::optional<std::uint32_t> teleports_;
    CameraView view_;
};

struct OrbitCameraSettings {
    float bearing_deg = 40;  ///< Where it starts, from the nose toward the car's left.
    float elevation_deg = 12;
    float distance = 7.5f;
    float aim_height = 0;      ///< It looks this far over the centre of mass, which shows more sky.
    float turn_rate_deg = 12;  ///< A second, by itself, until it is turned.
    float field_of_view_deg = 40;
    float clearance = 0.3f;
};

/// Circles the car and looks at it. It does not turn when the car does.
class OrbitCamera {
public:
    explicit OrbitCamera(const OrbitCameraSettings& settings = {});

    /// Moves it round the car, counter-clockwise from above, and up.
    void turn(float bearing, float elevation);
    void zoom(float notches);

    void cut() { teleports_.reset(); }
    void set_up(const std::optional<Vec3>& up) { horizon_.set_up(up); }
    CameraView update(const CarSnapshot& car, float dt, const CameraCast& cast = {});

private:
    OrbitCameraSettings settings_;
    detail::Horizon horizon_;
    detail::Follower bearing_, elevation_, distance_;
    double wanted_bearing_ = 0, wanted_elevation_, wanted_distance_;
    bool turned_ = false;
    detail::Boom boom_;
    std::optional<std::uint32_t> teleports_;
    CameraView view_;
};

struct TracksideCameraSettings {
    float lead_time = 2.5f;   ///< It stands where the car will be in this many seconds,
    float side = 7;           ///< this far to the side,
    float height = 1.6f;      ///< and this high.
    float framed_height = 7;  ///< It zooms so that the picture is this tall where the car is.
    float clearance = 0.3f;
};

/// Stands beside the car's way and pans. When the car has gone by or is hidden, it cuts to a new place ahead.
class TracksideCamera {
public:
    explicit TracksideCamera(const TracksideCameraSettings& settings = {});

    void cut() { teleports_.reset(); }
    void set_up(const std::optional<Vec3>& up) { horizon_.set_up(up); }
    CameraView update(const CarSnapshot& car, float dt, const CameraCast& cast = {});

private:
    void move_ahead_of(const CarSnapshot& car, const CameraCast& cast);

    TracksideCameraSettings settings_;
    detail::Horizon horizon_;
    float range_ = 0, hidden_time_ = 0, hand_ = 1;
    std::optional<std::uint32_t> teleports_;
    CameraView view_;
};

}  // namespace chicane
