#include "unity/conversion.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"

namespace chicane::detail {

namespace {

constexpr float degrees_per_radian = 180 / pi;
constexpr unity::WheelColliderSettings usual_wheel;

/// With the stiffness multiplied in. A curve that goes on rising peaks at its asymptote.
unity::WheelFrictionCurve plain_curve(const unity::WheelFrictionCurve& curve,
                                      const unity::WheelFrictionCurve& usual) {
    const float stiffness = tamed(curve.stiffness, 1, 0, 1e6f);
    const float peak = tamed(curve.extremumValue, usual.extremumValue, 0, 1e6f) * stiffness;
    const float sliding = tamed(curve.asymptoteValue, usual.asymptoteValue, 0, 1e6f) * stiffness;
    const float peak_slip = tamed(curve.extremumSlip, usual.extremumSlip, 0, 100);
    const float sliding_slip = tamed(curve.asymptoteSlip, usual.asymptoteSlip, 0, 100);
    if (sliding > peak) return {std::max(peak_slip, sliding_slip), sliding, 0, sliding};
    return {peak_slip, peak, sliding_slip, sliding};
}

TyreSettings tyre_of(const unity::WheelColliderSettings& wheel, float friction_unit) {
    const auto forward = plain_curve(wheel.forwardFriction, usual_wheel.forwardFriction);
    const auto sideways = plain_curve(wheel.sidewaysFriction, usual_wheel.sidewaysFriction);
    const auto grip = [&](float value) { return std::clamp(value / friction_unit, 0.01f, 10.0f); };
    const float ratio = std::clamp(forward.extremumSlip, 0.01f, 2.0f);
    const float angle = std::clamp(sideways.extremumSlip * degrees_per_radian, 0.5f, 60.0f);
    return {
        .grip = grip(forward.extremumValue),
        .sliding_grip = grip(forward.asymptoteValue),
        .peak_slip_ratio = ratio,
        .sliding_slip_ratio = std::clamp(forward.asymptoteSlip, 1.1f * ratio, 20.0f),
        .sideways_grip = grip(sideways.extremumValue),
        .sideways_sliding_grip = grip(sideways.asymptoteValue),
        .peak_slip_angle_deg = angle,
        .sliding_slip_angle_deg =
            std::clamp(sideways.asymptoteSlip * degrees_per_radian, 1.1f * angle, 89.0f),
        .load_sensitivity = 0.0f,
        .rolling_resistance = 0.0f,
    };
}

}  // namespace

float tamed(float value, float usual, float low, float high) {
    return std::clamp(std::isnan(value) ? usual : value, low, high);
}

Vec3 tamed(const Vec3& value, float usual, float limit) {
    return {tamed(value.x, usual, -limit, limit), tamed(value.y, usual, -limit, limit),
            tamed(value.z, usual, -limit, limit)};
}

Quat tamed(const Quat& rotation) {
    const float square = dot(rotation, rotation);
    return square > 1e-12f && square < 1e12f ? normalized(rotation) : Quat{};
}

float peak_friction(const unity::WheelColliderSettings& wheel) {
    return std::max(plain_curve(wheel.forwardFriction, usual_wheel.forwardFriction).extremumValue,
                    plain_curve(wheel.sidewaysFriction, usual_wheel.sidewaysFriction).extremumValue);
}

SingleWheelSettings wheel_of(const unity::WheelColliderSettings& wheel, float friction_unit) {
    const unity::JointSpring &spring = wheel.suspensionSpring, &usual_spring = usual_wheel.suspensionSpring;
    const Vec3 scale = tamed(wheel.transform.lossyScale, 1, 1e6f);
    const auto metres = [&](float value, float usual, float least) {
        return std::clamp(tamed(value, usual, 0, 1e6f) * std::abs(scale.y), least, 3.0f);
    };
    const float radius = metres(wheel.radius, usual_wheel.radius, 0.02f);
    const float travel = metres(wheel.suspensionDistance, usual_wheel.suspensionDistance, 0.005f);
    const float target = tamed(spring.targetPosition, usual_spring.targetPosition, 0, 1);
    const Vec3 top =
        tamed(wheel.transform.localPosition, 0, 1e4f) +
        tamed(rotate(tamed(wheel.transform.localRotation), scaled(wheel.center, scale)), 0, 1e4f);

    SingleWheelSettings single;
    single.position = mirrored(top - Vec3{0, travel * (1 - target) + radius, 0});
    single.wheel = {.radius = radius,
                    .mass = tamed(wheel.mass, usual_wheel.mass, 0, 1e9f),
                    .damping = tamed(wheel.wheelDampingRate, usual_wheel.wheelDampingRate, 0, 1e9f)};
    single.suspension = {.spring = tamed(spring.spring, usual_spring.spring, 0, 1e12f),
                         .damper = tamed(spring.damper, usual_spring.damper, 0, 1e12f),
                         .travel = travel,
                         .target = target,
                         .force_height = tamed(wheel.forceAppPointDistance, 0, -2, 5)};
    single.tyre = tyre_of(wheel, friction_unit);
    return single;
}

unity::WheelColliderSettings collider_of(const CarModel& car, int wheel, const Vec3& origin) {
    const CornerSettings& corner = car.corner(wheel);
    const SuspensionSettings& suspension = corner.suspension;
    const TyreSettings& tyre = corner.tyre;
    return {
        .transform = {mirrored(origin + car.hub(wheel))},
        .center = {0, *suspension.travel * (1 - *suspension.target), 0},
        .radius = *corner.wheel.radius,
        .mass = *corner.wheel.mass,
        .wheelDampingRate = *corner.wheel.damping,
        .suspensionDistance = *suspension.travel,
        .forceAppPointDistance = *suspension.force_height,
        .suspensionSpring = {*suspension.spring, *suspension.damper, *suspension.target},
        .forwardFriction = {*tyre.peak_slip_ratio, *tyre.grip, *tyre.sliding_slip_ratio, *tyre.sliding_grip},
        .sidewaysFriction = {*tyre.peak_slip_angle_deg / degrees_per_radian, *tyre.sideways_grip,
                             *tyre.sliding_slip_angle_deg / degrees_per_radian, *tyre.sideways_sliding_grip},
    };
}

}  // namespace chicane::detail
