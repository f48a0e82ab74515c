#include "panel/grip_in_use.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"
#include "vehicle/settings/layout.hpp"

namespace chicane::app {

namespace {

/// G of docs/model.md.
float gripping_load(const CarModel& model, const GroundHit& hit, int wheel) {
    CarSettings settings = model.settings();
    const float rest_load = detail::Layout(settings).rest_loads(settings.body).at(wheel);
    const float sensitivity = *model.corner(wheel).tyre.load_sensitivity;
    return hit.load * hit.surface.grip *
           std::max(1 - sensitivity * (hit.load / rest_load - 1), (1 + sensitivity) / 2);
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
