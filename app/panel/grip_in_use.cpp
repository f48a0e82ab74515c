#include "panel/grip_in_use.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

/// The load at rest that would grip as well as this load on this surface.
float gripping_load(const CarModel& model, const GroundHit& hit, int wheel) {
    const float peak = *model.corner(wheel).tyre.peak_slip_ratio, rest_load = model.rest_load(wheel);
    return rest_load * model.tyre_force({wheel, peak, 0, hit.load, hit.surface.grip}).forward /
           model.tyre_force({wheel, peak, 0, rest_load}).forward;
}

}  // namespace

GripInUse grip_in_use(const CarModel& model, const CarSnapshot& car, int wheel) {
    const GroundHit& hit = car.wheel[wheel].hit;
    const Vec3 arm = offset_between(car.center_of_mass, hit.point);
    const Vec3 velocity = car.velocity + cross(car.angular_velocity, arm) - hit.ground_velocity;
    // The curves measure slip against the tread's speed. The snapshot measures it against the road's when
    // that is the faster, so that a locked wheel reads -1.
    const float tread = car.wheel[wheel].spin * car.wheel[wheel].radius,
                speed = std::max(std::abs(tread), 1.0f);
    const float angle = std::atan(std::abs(dot(velocity, hit.sideways)) / speed);
    const float load = std::max(gripping_load(model, hit, wheel), 1e-3f);
    return {{std::abs(tread - dot(velocity, hit.forward)) / speed, std::abs(hit.forward_force) / load},
            {angle / static_cast<float>(radians_per_degree), std::abs(hit.sideways_force) / load}};
}

}  // namespace chicane::app
