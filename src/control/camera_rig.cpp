#include "control/camera_rig.hpp"

namespace chicane::detail {

void trail(Follower& follower, double target, double lag, double dt) {
    if (lag < 1e-4) {
        follower = {target, 0, target};
        return;
    }
    if (dt < 1e-7) return;
    const double target_rate = (target - follower.target) / dt, frequency = 2 / lag;
    const double steady_gap = target_rate * lag;
    const double error = follower.value - follower.target + steady_gap;
    const double error_rate = follower.rate - target_rate;
    const double growth = error_rate + frequency * error, decay = std::exp(-frequency * dt);
    follower = {target - steady_gap + (error + growth * dt) * decay,
                target_rate + (error_rate - frequency * growth * dt) * decay, target};
}

bool can_follow(const CarSnapshot& car) {
    return is_finite(car.pose.position) && is_finite(car.center_of_mass) && is_finite(car.origin) &&
           std::isfinite(car.speed) && std::isfinite(dot(car.velocity, car.velocity)) &&
           std::isfinite(dot(car.pose.rotation, car.pose.rotation));
}

bool take_cut(std::optional<std::uint32_t>& teleports, const CarSnapshot& car) {
    const bool cut = teleports != car.teleports;
    teleports = car.teleports;
    return cut;
}

float free_share(const CameraCast& cast, const Point& from, const Vec3& way, float radius) {
    if (!cast || dot(way, way) < 1e-8f) return 1;
    const float share = cast(from, from + way, radius);
    return std::isnan(share) ? 1 : std::clamp(share, 0.0f, 1.0f);
}

Point extend(Boom& boom, const BoomPath& path, const CameraCast& cast, float dt) {
    constexpr float return_time = 0.35f;
    const float kept = std::exp(-dt / return_time);
    const auto go = [&](float& share, const Point& from, const Vec3& way, float radius) {
        const float free = free_share(cast, from, way, radius);
        share = std::min(free, free + (share - free) * kept);
        return from + way * share;
    };
    // The first ball is larger, so that the second does not start out touching a ceiling.
    return go(boom.reach, go(boom.rise, path.start, path.rise, 1.1f * path.radius), path.reach, path.radius);
}

}  // namespace chicane::detail
