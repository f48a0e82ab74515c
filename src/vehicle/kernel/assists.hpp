#pragma once

#include "vehicle/kernel/steering.hpp"
#include "vehicle/kernel/tyre.hpp"

namespace chicane::detail::CHICANE_PATH {

/// ESC: in oversteer, brakes the outer front wheel and lifts the throttle. Reads the rear slip and the yaw
/// rate. Writes the step's throttle and `foot_brake`.
inline void control_stability(Car& car, const Kinematics& kinematics) {
    const float strength = car.model.assists.stability_control;
    if (strength == 0) return;
    const SteeringParameters& steering = car.model.steering;
    const Real coming_slip = kinematics.rear_slip - 0.25f * kinematics.excess_yaw_rate;
    const Real slide = within(beyond(coming_slip * (1 / steering.rear_peak_slip), 0.6f), 1.0f) * strength *
                       (1.0f - car.input.handbrake);

    car.input.throttle *= 1.0f - abs(slide);
    for_each_wheel(car, [&](Wheel& wheel, const WheelParameters& parameters) {
        if (parameters.hub.z <= 0) return;
        const float locking_torque =
            1.5f * parameters.tyre.forward.grip * parameters.suspension.rest_load * parameters.radius;
        wheel.foot_brake += max(slide * (parameters.hub.x > 0 ? locking_torque : -locking_torque), 0.0f);
    });
}

/// The forward slip that ABS or traction control allows a wheel.
inline Real allowed_slip(const Wheel& wheel, const WheelParameters& parameters, float strength) {
    return wheel.slip_budget * (parameters.tyre.forward.peak_slip / strength);
}

/// ABS: the slowest spin, either way, to which the foot brake may bring a wheel.
inline Real abs_min_spin(const Car& car, const Wheel& wheel, const WheelParameters& parameters) {
    const Real slip = allowed_slip(wheel, parameters, car.model.assists.abs);
    return max(abs(wheel.forward_speed) - slip * creep_speed - car.chassis.ground_speed_error, 0.0f) *
           parameters.inverse_radius / (1.0f + slip);
}

/// ABS: the share of a motor's drag that the driven wheels can take. It is gone before one of them would
/// lock.
inline Real regeneration_allowed(const Car& car) {
    Real share = 1.0f;
    if (car.model.assists.abs == 0) return share;
    for_each_driven_wheel(car, [&](const Wheel& wheel, const WheelParameters& parameters) {
        if (parameters.drive_share == 0) return;
        const Real slip = wheel.forward_speed - wheel.state.spin * parameters.radius;
        const Real lag = select(wheel.forward_speed < 0.0f, -slip, slip);
        const Real allowed =
            allowed_slip(wheel, parameters, car.model.assists.abs) * (abs(wheel.forward_speed) + creep_speed);
        share = min(share, 2.0f - 2.5f * lag / allowed);
    });
    return max(share, 0.0f);
}

/// Traction control: the fastest that the driven wheels may turn, in the direction of the gear.
inline Real traction_control_max_spin(const Car& car, Real direction) {
    Real spin = 0.0f;
    for_each_driven_wheel(car, [&](const Wheel& wheel, const WheelParameters& parameters) {
        const Real speed = wheel.forward_speed * direction;
        const Real slip = allowed_slip(wheel, parameters, car.model.assists.traction_control);
        spin += (max(speed, 0.0f) + slip * (abs(speed) + creep_speed)) *
                (parameters.drive_share * parameters.inverse_radius);
    });
    return spin + 1e4f * max(car.input.brake - 0.9f, 0.0f);  // Both pedals to the floor ask for a burnout.
}

}  // namespace chicane::detail::CHICANE_PATH
