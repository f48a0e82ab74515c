#include "chicane/timing.hpp"

#include "chicane/vector_math.hpp"
#include "control/limits.hpp"

namespace chicane {

namespace {

template <class Value>
Value mix(const Value& from, const Value& to, float blend) {
    return from + (to - from) * blend;
}

/// At an even rate, by the shorter way round.
Quat mix(const Quat& from, const Quat& to, float blend) {
    const Quat near = dot(from, to) < 0 ? to * -1.0f : to;
    const float angle = std::acos(std::min(dot(from, near), 1.0f));
    if (angle < 0.02f) return normalized(from + (near - from) * blend);
    return normalized(from * std::sin((1 - blend) * angle) + near * std::sin(blend * angle));
}

Quat rolled(float angle) {
    return {std::sin(angle / 2), 0, 0, std::cos(angle / 2)};
}

/// The hub as the body sees it, without the wheel's roll.
Pose hub_on_body(const WheelSnapshot& wheel, const Pose& body) {
    const Quat inward = inverse(body.rotation);
    return {convert<double>(rotate(inward, offset_between(body.position, wheel.pose.position))),
            inward * wheel.pose.rotation * rolled(-wheel.angle)};
}

template <class Owner, class... Members>
void mix_members(Owner& result, const Owner& before, float blend, Members... members) {
    ((result.*members = mix(before.*members, result.*members, blend)), ...);
}

}  // namespace

FixedStepClock::FixedStepClock(double step, double longest_frame)
    : step_(step), longest_frame_(longest_frame) {
    detail::require_within("step", static_cast<float>(step), 1e-5f, 10);
    detail::require_within("longest_frame", static_cast<float>(longest_frame), 1e-5f, 1000);
}

int FixedStepClock::advance(double seconds) {
    frame_time_ = detail::tamed(seconds, 0.0, longest_frame_);
    unspent_ += frame_time_;
    // The allowance keeps a frame of exactly so many steps from rounding to one fewer.
    const double steps = std::floor(unspent_ / step_ + 1e-6);
    unspent_ -= steps * step_;
    return static_cast<int>(steps);
}

float FixedStepClock::blend() const {
    return static_cast<float>(std::clamp(unspent_ / step_, 0.0, 1.0));
}

Pose interpolate(const Pose& before, const Pose& after, float blend) {
    blend = detail::tamed(blend, 0.0f, 1.0f);
    return {mix(before.position, after.position, blend), mix(before.rotation, after.rotation, blend)};
}

CarSnapshot interpolate(const CarSnapshot& before, const CarSnapshot& after, float blend, float step) {
    if (before.teleports != after.teleports || before.wheel_count != after.wheel_count) return after;
    blend = detail::tamed(blend, 0.0f, 1.0f);
    using Car = CarSnapshot;
    using Wheel = WheelSnapshot;

    Car car = after;
    const Point shift = after.origin - before.origin;
    car.pose = interpolate({before.pose.position - shift, before.pose.rotation}, after.pose, blend);
    car.center_of_mass = mix(before.center_of_mass - shift, after.center_of_mass, blend);
    mix_members(car, before, blend, &Car::gravity, &Car::velocity, &Car::angular_velocity, &Car::speed,
                &Car::speed_kmh, &Car::engine_rpm, &Car::engine_load, &Car::throttle, &Car::brake,
                &Car::handbrake, &Car::steer);

    for (int i = 0; i < car.wheel_count; ++i) {
        const Wheel &from = before.wheel[i], &to = after.wheel[i];
        Wheel& wheel = car.wheel[i];
        mix_members(wheel, from, blend, &Wheel::spin, &Wheel::rpm, &Wheel::steer_angle, &Wheel::compression,
                    &Wheel::drive_torque, &Wheel::brake_torque, &Wheel::skid);
        if (from.grounded && to.grounded) wheel.hit.point = mix(from.hit.point - shift, to.hit.point, blend);

        // A fast wheel makes more than half a turn in a step, so the shorter way round would be backward.
        const float expected = (from.spin + to.spin) / 2 * detail::tamed_time(step);
        const float turned = expected + std::remainder(to.angle - from.angle - expected, 2 * pi);
        wheel.angle = std::remainder(from.angle + turned * blend, 2 * pi);

        const Pose hub = interpolate(hub_on_body(from, before.pose), hub_on_body(to, after.pose), blend);
        wheel.pose = {car.pose.position + rotate(car.pose.rotation, convert<float>(hub.position)),
                      car.pose.rotation * hub.rotation * rolled(wheel.angle)};
    }
    return car;
}

}  // namespace chicane
