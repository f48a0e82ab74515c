#pragma once

#include "vehicle/kernel/car.hpp"

namespace chicane::detail::CHICANE_PATH {

/// How the car moves over the ground, as the steering and the assists see it.
struct Attitude {
    Real speed;      ///< Along the nose.
    Real tail_slip;  ///< Tangent of the slip angle at the unsteered axles; positive sliding left, 0 when
                     ///< backing.
};

inline Attitude attitude_of(const Car& car) {
    const Vec velocity = car.chassis.start_velocity - car.chassis.ground_velocity;
    const Real tail_speed = velocity.x + car.chassis.angular_velocity.y * car.model.steering.pivot;
    const Real under_way = saturate((velocity.z - 1.0f) * 0.5f);
    return {velocity.z, under_way * within(tail_speed / max(velocity.z, 1.0f), 2.0f)};
}

/// The tightest curvature worth asking for at this speed: what grip allows, a little slip at the front to
/// reach it, and room to steer into a slide.
inline Real useful_lock(const Car& car, const Attitude& attitude) {
    const SteeringParameters& steering = car.model.steering;
    const AssistParameters& assists = car.model.assists;
    if (assists.speed_sensitive_steering == 0) return steering.full_lock;
    const Real at_grip = steering.cornering / max(square(attitude.speed), 1.0f);
    const Real into_slide =
        select(car.input.steer * attitude.tail_slip < 0.0f, abs(attitude.tail_slip), 0.0f);
    const Real slip = 0.4f * steering.front_peak_slip + (1 - assists.counter_steer) * into_slide;
    return min((at_grip + slip * steering.per_arm) * (1 / assists.speed_sensitive_steering),
               steering.full_lock);
}

/// Turns the front wheels toward the way the car is going, as caster does when a driver lets go.
inline Real counter_steer(const Car& car, const Attitude& attitude) {
    const SteeringParameters& steering = car.model.steering;
    const Real slide = beyond(attitude.tail_slip, 0.5f * steering.rear_peak_slip);
    return slide * (car.model.assists.counter_steer * steering.per_arm) * (1.0f - car.input.handbrake);
}

/// Points each wheel at right angles to the line from the centre of the turn, then adds its own angle.
inline void steer_wheels(Car& car, const Attitude& attitude) {
    const Real curvature = within(car.input.steer * useful_lock(car, attitude) - counter_steer(car, attitude),
                                  car.model.steering.full_lock);
    for_each_wheel(car, [&](Wheel& wheel, const WheelParameters& parameters) {
        const Real across = curvature * parameters.steer_arm,
                   along = 1.0f + curvature * parameters.steer_offset;
        const Real half = wheel.input.half_steer_tangent;
        const Real own_across = half + half, own_along = 1.0f - square(half);
        const Real sine = across * own_along + along * own_across,
                   cosine = along * own_along - across * own_across;
        const Real per_length = 1.0f / sqrt(square(sine) + square(cosine));
        wheel.output.steer_sine = sine * per_length;
        wheel.output.steer_cosine = cosine * per_length;
    });
}

}  // namespace chicane::detail::CHICANE_PATH
