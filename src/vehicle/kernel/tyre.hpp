#pragma once

#include "vehicle/kernel/car.hpp"

// A tyre is a damped spring, the carcass, in series with the contact patch. Standing still the patch sticks
// and the tyre is a spring, so nothing creeps. Rolling, the patch gives way in proportion to the force, which
// makes the slip curve. docs/model.md has the equations.

namespace chicane::detail::CHICANE_PATH {

/// Slip is measured against the tread's speed, but never against less than this, in m/s.
inline constexpr float creep_speed = 1;

/// 0 up to the peak of the slip curve and 1 from the sliding slip on, level at both. The arguments are the
/// squared slip measured against the ellipse of the peaks, and against that of the sliding slips.
inline Real sliding_share(Real to_peak, Real to_sliding) {
    const Real share = saturate(to_sliding * (to_peak - 1.0f) / max(to_peak - to_sliding, tiny));
    return square(share) * (3.0f - 2.0f * share);
}

/// The load, scaled for the surface and for rubber's loss of friction under pressure.
inline Real gripping_load(const Wheel& wheel, const WheelParameters& parameters) {
    const TyreParameters& tyre = parameters.tyre;
    return wheel.load * wheel.grip *
           max(tyre.unloaded_friction - wheel.load * tyre.friction_lost_per_load, tyre.least_friction);
}

inline void prepare_tyre(Wheel& wheel, const WheelParameters& parameters) {
    const SlipCurve &forward = parameters.tyre.forward, &sideways = parameters.tyre.sideways;
    const Real tread_velocity = wheel.state.spin * parameters.radius, tread_speed = abs(tread_velocity);
    const Real slip_velocity = tread_velocity - wheel.forward_speed;
    const Real per_speed = 1.0f / max(tread_speed, creep_speed);
    const Real slip_ratio = slip_velocity * per_speed, slip_tangent = wheel.sideways_speed * per_speed;

    const Real cornering = square(slip_tangent * sideways.per_peak_slip);
    const Real to_peak = square(slip_ratio * forward.per_peak_slip) + cornering;
    wheel.slip_room = max(1.0f - cornering, 0.4f);

    TyreResponse& tyre = wheel.tyre;
    tyre.gripping_load = gripping_load(wheel, parameters);
    tyre.forward_friction = forward.grip;
    tyre.sideways_friction = sideways.grip;
    if (any(to_peak > 1.0f)) {
        const Real sliding = sliding_share(to_peak, square(slip_ratio * forward.per_sliding_slip) +
                                                        square(slip_tangent * sideways.per_sliding_slip));
        tyre.forward_friction -= forward.grip_lost_sliding * sliding;
        tyre.sideways_friction -= sideways.grip_lost_sliding * sliding;
    }

    // Of the force that a stuck patch would give, a rolling one keeps this share.
    const Real rolling = wheel.carcass_response * tread_speed * (1.0f + min(to_peak, 1.0f)) + tiny;
    const auto kept = [&](const SlipCurve& curve) {
        const Real stiffness = curve.stiffness * tyre.gripping_load;
        return stiffness / (stiffness + rolling);
    };
    const Real kept_forward = kept(forward);
    tyre.forward_force =
        (wheel.state.carcass_forward + wheel.carcass_response * slip_velocity) * kept_forward;
    tyre.force_per_spin = (wheel.carcass_response * parameters.radius) * kept_forward;
    tyre.sideways_force =
        (wheel.state.carcass_sideways - wheel.carcass_response * wheel.sideways_speed) * kept(sideways);
}

/// The share of a force that fits inside the friction ellipse.
inline Real share_within_grip(const TyreResponse& tyre, Real forward_force) {
    const Real asked =
        square(forward_force * tyre.sideways_friction) + square(tyre.sideways_force * tyre.forward_friction);
    const Real limit = tyre.gripping_load * tyre.forward_friction * tyre.sideways_friction;
    const Mask slides = asked > square(limit);
    return any(slides) ? select(slides, limit / sqrt(asked), 1.0f) : Real(1.0f);
}

struct TyreForce {
    Real forward, sideways;
};

/// The force at the spin that the wheel is about to have. The carcass bends toward it.
inline TyreForce settle_tyre(Wheel& wheel, Real spin, float spin_per_force) {
    const TyreResponse& tyre = wheel.tyre;
    const Real unlimited = tyre.forward_force + tyre.force_per_spin * (spin - wheel.state.spin);
    Real share = share_within_grip(tyre, unlimited);
    if (any(share > tyre.predicted_share)) {
        // Much more than was predicted would throw a light wheel from one slide into a faster one.
        share = min(share, tyre.predicted_share + 2.0f / (tyre.force_per_spin * spin_per_force + tiny));
    }
    const TyreForce force{unlimited * share, tyre.sideways_force * share};
    wheel.state.carcass_forward += (force.forward - wheel.state.carcass_forward) * wheel.carcass_follow;
    wheel.state.carcass_sideways += (force.sideways - wheel.state.carcass_sideways) * wheel.carcass_follow;
    return force;
}

/// The carcass has bent as if the body had moved as predicted. Takes back the part that a host's body did not
/// follow; without this a parked car creeps.
inline void unbend_carcass(WheelStateOf<Real>& wheel, const ContactFrame& contact, Real grip,
                           const WheelParameters& parameters, const Vec& unmade_motion) {
    const auto unbend = [&](Real& carcass, const Vec& direction, const SlipCurve& curve) {
        // After a collision the difference is far more than a tyre could hold.
        const Real limit = max(abs(carcass), grip * (curve.grip * parameters.suspension.rest_load));
        carcass = within(carcass + parameters.tyre.carcass_spring * dot(unmade_motion, direction), limit);
    };
    unbend(wheel.carcass_forward, contact.forward, parameters.tyre.forward);
    unbend(wheel.carcass_sideways, contact.sideways, parameters.tyre.sideways);
}

}  // namespace chicane::detail::CHICANE_PATH
