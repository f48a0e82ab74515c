#include "unity/wheel_reaction.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"
#include "vehicle/settings/layout.hpp"

namespace chicane::detail {

namespace {

/// About the body's X axis.
void pitch(CustomHost& host, CarId car, float rate, float angle) {
    if (rate == 0 && angle == 0) return;
    BodyState body = host.body(car);
    body.angular_velocity += rotate(body.rotation, Vec3{rate, 0, 0});
    if (angle != 0) body.rotation = normalized(body.rotation * Quat{angle / 2, 0, 0, 1});
    host.set_body(car, body);
}

}  // namespace

float WheelReaction::most_torque(const CarModel& model, int wheel, float friction_unit) {
    const CornerSettings& corner = model.corner(wheel);
    const float friction = std::max(*corner.tyre.grip * friction_unit, 1.0f);
    const float weight = model.settings().body.mass * standard_gravity / model.wheel_count();
    return 20 * weight * friction * *corner.wheel.radius;
}

Vec3 WheelReaction::step(CustomHost& host, CarId car, std::span<const WheelInput> inputs, float dt) {
    const CarModel& model = host.model(car);
    const float per_inertia = 1 / model.settings().body.inertia->x;
    const float most = 40 / per_inertia;  // The host itself lets a body turn little faster than 40 rad/s.

    // The wheels are expected to go on as they did, as far as their inputs still let them. Half of that goes
    // in first, so that the springs feel no turn over the step as a whole.
    const CarSnapshot before = host.snapshot(car);
    float expected = 0;
    for (int i = 0; i < model.wheel_count(); ++i) {
        const float momentum = before.wheel[i].spin * *model.corner(i).wheel.inertia;
        const float driven = inputs[i].torque * dt, most_braked = inputs[i].brake_torque * dt;
        const float braked = std::clamp(-momentum, -most_braked, most_braked);
        expected +=
            std::clamp(last_[i] * dt, std::min({driven, braked, 0.0f}), std::max({driven, braked, 0.0f}));
    }
    expected = std::clamp(expected, -most, most);
    pitch(host, car, expected * per_inertia / 2, 0);

    host.step(dt);
    const CarSnapshot after = host.snapshot(car);
    float made = 0;
    for (int i = 0; i < model.wheel_count(); ++i) {
        const float gain = (after.wheel[i].spin - before.wheel[i].spin) * *model.corner(i).wheel.inertia;
        last_[i] = dt > 0 ? gain / dt : 0;
        made += gain;
    }
    made = std::clamp(made, -most, most);
    pitch(host, car, (made - expected / 2) * per_inertia, (made - expected) * per_inertia * dt / 2);
    return rotate(after.pose.rotation, Vec3{made, 0, 0});
}

}  // namespace chicane::detail
