#include "chicane/error.hpp"
#include "control/camera_rig.hpp"

namespace chicane::detail {

namespace {

constexpr Vec3 y_axis{0, 1, 0};

/// In rad/s. It keeps up with any planet, and takes a second over gravity that flips.
constexpr float fastest_turn = 3;

bool is_direction(const Vec3& v) {
    return length(v) > 1e-6f && std::isfinite(length(v));
}

}  // namespace

void Horizon::set_up(const std::optional<Vec3>& up) {
    if (up && !is_direction(*up)) throw Error("a camera's up must be finite, and not zero");
    given_up_ = up;
}

Point Horizon::follow(const CarSnapshot& car, float dt, bool cut) {
    // With no gravity, up stays as it was.
    if (const Vec3 wanted = given_up_.value_or(-car.gravity); is_direction(wanted)) {
        const Vec3 seen = rotate(inverse(level_), normalized(wanted));
        const float tilt = std::hypot(seen.x, seen.z), angle = std::atan2(tilt, seen.y);
        const Vec3 axis = tilt > 1e-6f ? Vec3{seen.z / tilt, 0, -seen.x / tilt} : Vec3{0, 0, 1};
        if (angle > 1e-6f)
            level_ =
                normalized(level_ * rotation_about(axis, cut ? angle : std::min(angle, fastest_turn * dt)));
    }
    const Point shift = car.origin - origin_;
    origin_ = car.origin;
    return shift;
}

Vec3 Horizon::up() const {
    return rotate(level_, y_axis);
}

float Horizon::heading_of(const Vec3& direction) const {
    const Vec3 seen = rotate(inverse(level_), direction);
    return std::atan2(seen.x, seen.z);
}

float Horizon::elevation_of(const Vec3& direction) const {
    return std::atan2(dot(direction, up()), level_length(direction));
}

float Horizon::level_length(const Vec3& vector) const {
    const Vec3 seen = rotate(inverse(level_), vector);
    return std::hypot(seen.x, seen.z);
}

Quat Horizon::looking(double heading, double elevation) const {
    return level_ * (rotation_about(y_axis, heading) * rotation_about({-1, 0, 0}, elevation));
}

}  // namespace chicane::detail
