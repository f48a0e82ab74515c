#pragma once

#include "chicane/camera.hpp"
#include "chicane/vector_math.hpp"
#include "control/limits.hpp"

// What the cameras share.

namespace chicane::detail {

inline float radians(float degrees) {
    return degrees * static_cast<float>(radians_per_degree);
}

/// Trails a target by `lag` seconds, critically damped. It is solved exactly for a target that moves evenly
/// through the frame, so the frame rate does not show. A lag of 0 jumps to the target.
void trail(Follower& follower, double target, double lag, double dt);

/// False for a snapshot that would poison a camera's memory.
bool can_follow(const CarSnapshot& car);

/// Whether the car has teleported since the last call, or there was none.
bool take_cut(std::optional<std::uint32_t>& teleports, const CarSnapshot& car);

float free_share(const CameraCast& cast, const Point& from, const Vec3& way, float radius);

/// The way to a camera's place: up from inside the car, then away. A wall behind the car so leaves the camera
/// over the roof, where a straight line would put it in the boot.
struct BoomPath {
    Point start;
    Vec3 rise, reach;
    float radius;
};

/// Goes as far along the path as is free. It draws in at once, and eases back out.
Point extend(Boom& boom, const BoomPath& path, const CameraCast& cast, float dt);

}  // namespace chicane::detail
