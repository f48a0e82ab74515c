// A released wheel is unstable in two ways. It shakes, because the tyres are a spring whose force comes a
// frame late: a damper cures that. And at speed it weaves with the car's yaw, about once a second. A damper
// strong enough for that would itself shake a strong wheel, so this second one acts through a spring.
//
// The gains come from simulating the wheels of tests/control/force_feedback_test.cpp. Forces are shares of
// the wheel's strength, and positions are in units of `usual_lock_deg`.

#include "chicane/force_feedback.hpp"

#include "chicane/vector_math.hpp"
#include "control/limits.hpp"
#include "math/ramp.hpp"

namespace chicane {

using detail::tamed;

namespace {

constexpr float usual_lock_deg = SteeringWheel{}.lock_deg;
constexpr float shake_damper = 0.4f;
constexpr float weave_relaxation_time = 0.4f;

// More than these would shake a wheel of 10 N m at 60 frames a second.
constexpr float most_quickness = 4, stiffest_weave_spring = 8;

/// What the steered tyres give back at about 1 g.
float full_torque(const CarModel& model) {
    const CarSettings& car = model.settings();
    return 0.6f * car.body.gravity * car.body.mass *
           (*car.steering.trail + 0.05f * *model.corner(0).wheel.radius);
}

/// The road wheels' angle at full input, over their tyres' peak slip angle.
float steering_quickness(const CarModel& model, float speed) {
    const CarSettings& car = model.settings();
    const TyreSettings& tyre = model.corner(0).tyre;
    const float wheelbase = std::abs(model.hub(0).z - model.hub(model.wheel_count() - 1).z);
    const float peak_slip = *tyre.peak_slip_angle_deg * static_cast<float>(radians_per_degree);
    float angle = wheelbase / *car.steering.turn_radius;
    if (const float assist = *car.assists.speed_sensitive_steering; assist > 0) {
        const float at_grip =
            *tyre.sideways_grip * model.settings().body.gravity * wheelbase / std::max(speed * speed, 1.0f);
        angle = std::min(angle, (at_grip + 0.4f * peak_slip) / assist);
    }
    return std::max(angle / peak_slip, 0.1f);
}

struct Gains {
    float tyres, damper, weave_spring;
};

/// Where the wheel would need more damping than the frame rate allows, the tyres' force is made lighter.
Gains gains_for(float quickness, float speed, float frame_time) {
    const float promptness = std::min(1 / (55 * frame_time), 1.0f), stiffness = promptness * promptness;
    const float weave = 4.5f * std::clamp(speed / 35, 0.01f, 2.0f);
    const float most_root = stiffest_weave_spring * stiffness / weave;
    const float felt = std::min({quickness, most_quickness * stiffness, most_root * most_root});
    return {felt / quickness, shake_damper * promptness, weave * std::sqrt(felt)};
}

}  // namespace

float ForceFeedback::update(const CarModel& model, const CarSnapshot& car, const SteeringWheel& wheel,
                            float dt) {
    dt = detail::tamed_time(dt);
    if (dt < 1e-6f || !std::isfinite(wheel.angle_deg)) {
        *this = {};
        return 0;
    }
    const float position = std::clamp(wheel.angle_deg, -1e4f, 1e4f) / usual_lock_deg;
    const float moved = position - last_position_.value_or(position), rate = moved / dt;
    frame_time_ = last_position_ ? std::lerp(frame_time_, dt, 0.2f) : dt;
    last_position_ = position;

    const float speed = tamed(std::abs(car.speed), 0.0f, 1000.0f);
    const float lock = tamed(wheel.lock_deg, 1.0f, 1e4f) / usual_lock_deg;
    const Gains gains = gains_for(steering_quickness(model, speed) / lock, speed, frame_time_);

    // Long frames look ahead, to make up for their delay. Short ones average, since a device reports in
    // steps.
    const float likely_rate = std::lerp(last_rate_, rate, std::min(100 * dt, 1.7f));
    last_rate_ = rate;
    spring_force_ = std::clamp(
        spring_force_ * std::exp(-dt / weave_relaxation_time) - gains.weave_spring * moved, -1.0f, 1.0f);

    const float tyres = tamed(car.steering_torque / full_torque(model), -1.0f, 1.0f);
    const float force = gains.tyres * tyres + spring_force_ - gains.damper * likely_rate;
    // At rest the tyres' springs would make the wheel hunt.
    return ramp(speed, 0.5f, 4) * std::clamp(force, -1.0f, 1.0f);
}

}  // namespace chicane
