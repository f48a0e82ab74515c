#pragma once

#include "vehicle/kernel/assists.hpp"
#include "vehicle/kernel/gearbox.hpp"

// Brakes, clutch and differentials are Coulomb friction, solved as velocity constraints. For a slip s = J ω
// over shafts of inertias I, an impulse λ changes the slip by -λ J I⁻¹ Jᵀ. So the impulse that stops the slip
// is
//
//     λ = s / (J I⁻¹ Jᵀ),   clamped to ± capacity × h
//
//   brake:         s = ω                      J I⁻¹ Jᵀ = 1 / I
//   clutch:        s = ωe - n Σ share ω       J I⁻¹ Jᵀ = 1 / Ie + n² Σ share² / I,   for the gear ratio n
//   differential:  s = ω left - ω right       J I⁻¹ Jᵀ = 1 / I left + 1 / I right
//
// None can overshoot, so none chatters, however strong.

namespace chicane::detail::CHICANE_PATH {

/// The engine's side of the clutch, for one sub-step.
struct ClutchInput {
    UncoupledEngine engine;
    Real min_impulse, max_impulse;
    Real direction;     ///< Of the gear.
    Real fastest_spin;  ///< That traction control allows the driven wheels.
};

inline void limit_clutch(const Car& car, ClutchInput& drive, Real gear_spin, Real in_gear) {
    const EngineParameters& engine = car.model.engine;
    const Real engaged = engine.electric ? in_gear : in_gear * (1.0f - car.input.clutch);
    const Real engagement = car.model.handbrake_opens_clutch && !engine.electric
                                ? engaged * (1.0f - car.input.handbrake)
                                : engaged;
    drive.max_impulse = clutch_capacity(engine, drive.engine.spin, gear_spin) * engagement * car.h;
    drive.min_impulse = -drive.max_impulse;
    if (engine.electric) return;

    // A clutch that works itself never drags the engine under idle. The driver's does.
    drive.max_impulse = min(drive.max_impulse, (drive.engine.spin - engine.idle_spin) * engine.inertia);
    if (!engine.stalls) return;
    const Real drivers = engaged * (full_clutch_torque(engine) * car.h);
    drive.max_impulse = select(is_automatic(car), drive.max_impulse, drivers);
    drive.min_impulse = select(is_automatic(car), drive.min_impulse, -drivers);
}

/// Reads the controls, the engine's spin and the driven wheels. Writes the gear and the shift timer.
inline ClutchInput prepare_clutch(Car& car) {
    const DrivenWheels driven = driven_wheels(car);
    shift_automatically(car, driven);

    const Real gear_spin = driven.spin * car.gear.ratio;
    const Real shift_done = saturate(1.0f - car.state.shift_timer * car.inverse_h);
    ClutchInput drive;
    drive.engine = run_engine(car, car.input.throttle * shift_done);
    match_revs(car, drive.engine, gear_spin);
    car.state.shift_timer = max(car.state.shift_timer - car.h, 0.0f);

    limit_clutch(car, drive, gear_spin, select(car.gear.ratio != 0.0f, shift_done, 0.0f));
    drive.direction = select(car.gear.ratio < 0.0f, -1.0f, 1.0f);
    drive.fastest_spin =
        car.model.assists.traction_control > 0 ? traction_control_max_spin(car, drive.direction) : 0.0f;
    return drive;
}

/// Writes the limits of the brake's impulse. Rolling resistance and wheel damping act as a brake too, so they
/// can stop a wheel but never turn it.
inline void prepare_brake(const Car& car, Wheel& wheel, const WheelParameters& parameters) {
    const Real drag = wheel.rolling_resistance * wheel.load * parameters.radius +
                      parameters.damping * abs(wheel.state.spin);
    wheel.min_brake_impulse = (wheel.other_brakes + drag) * car.h;
    wheel.max_brake_impulse = wheel.min_brake_impulse + wheel.foot_brake * car.h;
    if (car.abs_active) wheel.abs_min_spin = abs_min_spin(car, wheel, parameters);
}

/// Writes `shaft`. It sets the brake's impulse anew, so it may be called again after the driveline has acted.
inline void apply_brake(const Car& car, Wheel& wheel) {
    Shaft& shaft = wheel.shaft;
    const Real unbraked = shaft.momentum + shaft.braked;
    Real most = wheel.max_brake_impulse;
    if (car.abs_active)
        most = clamp(abs(unbraked) - wheel.abs_min_spin * shaft.inertia, wheel.min_brake_impulse, most);
    shaft.braked = within(unbraked, most);
    shaft.momentum = unbraked - shaft.braked;
}

inline void drive_wheel(Wheel& wheel, Real impulse) {
    wheel.shaft.momentum += impulse;
    wheel.shaft.driven += impulse;
}

struct ClutchResult {
    Real impulse;  ///< Into the gearbox.
    Real engine_spin, throttle;
    Real output;  ///< The impulse out of the gearbox.
};

/// Lets through only the impulse that brings the driven wheels to their fastest spin. The rest is not burnt,
/// or the engine would race against its slipping clutch.
inline void control_traction(const Car& car, const ClutchInput& drive, Real spin, Real spin_per_impulse,
                             ClutchResult& result) {
    const EngineParameters& engine = car.model.engine;
    const Real headroom = max(drive.fastest_spin - spin * drive.direction, 0.0f);
    const Mask spins = result.impulse * abs(spin_per_impulse) > headroom;
    if (!any(spins)) return;

    const Real impulse = headroom / (abs(spin_per_impulse) + tiny);
    const Real engine_spin = drive.engine.spin - impulse * engine.inverse_inertia;
    const Real gear_spin = (spin + impulse * spin_per_impulse) * car.gear.ratio;
    const Real cut =
        clamp(engine_spin - max(gear_spin, engine.launch_spin), 0.0f, drive.engine.combustion_gain);
    result.impulse = select(spins, impulse, result.impulse);
    result.engine_spin = select(spins, engine_spin - cut, result.engine_spin);
    result.throttle = select(spins, result.throttle * (1.0f - cut / (drive.engine.combustion_gain + tiny)),
                             result.throttle);
}

/// Open differentials make the gearbox turn at the mean of the wheels, and split its torque by the same
/// shares.
inline ClutchResult apply_clutch(Car& car, const ClutchInput& drive) {
    const EngineParameters& engine = car.model.engine;
    Real spin = 0.0f, inverse_inertia = 0.0f;
    for_each_driven_wheel(car, [&](const Wheel& wheel, const WheelParameters& parameters) {
        spin += wheel.shaft.spin() * parameters.drive_share;
        inverse_inertia += wheel.shaft.inverse_inertia * (parameters.drive_share * parameters.drive_share);
    });
    const Real slip = drive.engine.spin - spin * car.gear.ratio;
    const float efficiency = car.model.gearbox.efficiency;
    const Real effective_ratio = car.gear.ratio * select(slip > 0.0f, efficiency, 1 / efficiency);
    const Real spin_per_impulse = effective_ratio * inverse_inertia;
    const Real wanted = clamp(slip / (engine.inverse_inertia + spin_per_impulse * car.gear.ratio),
                              drive.min_impulse, drive.max_impulse);

    ClutchResult result{wanted, drive.engine.spin - wanted * engine.inverse_inertia, drive.engine.throttle};
    if (car.model.assists.traction_control > 0) control_traction(car, drive, spin, spin_per_impulse, result);

    result.output = result.impulse * effective_ratio;
    for_each_driven_wheel(car, [&](Wheel& wheel, const WheelParameters& parameters) {
        drive_wheel(wheel, result.output * parameters.drive_share);
    });
    return result;
}

/// A locked or limited-slip differential moves torque from its faster side to its slower. A wheel that its
/// brake holds has no inverse inertia, until the impulse passes the brake's reserve.
inline void apply_differential_lock(Car& car, const DifferentialLock& coupling, Real gearbox_output) {
    const int wheels_a_side = coupling.joins_axles ? 2 : 1;
    Real slip = 0.0f, inverse_inertia = 0.0f, free_inverse_inertia = tiny, brake_reserve = 0.0f;
    const auto include = [&](Wheel& wheel) {
        apply_brake(car, wheel);
        const Shaft& shaft = wheel.shaft;
        const Mask held = shaft.momentum == 0.0f;
        inverse_inertia += shaft.inverse_inertia;
        free_inverse_inertia += select(held, 0.0f, shaft.inverse_inertia);
        brake_reserve +=
            select(held, (wheel.max_brake_impulse - abs(shaft.braked)) * shaft.inverse_inertia, 0.0f);
        return shaft.spin();
    };
    for (int i = 0; i < wheels_a_side; ++i) {
        slip += include(car.wheels[coupling.first + i]);
        slip -= include(car.wheels[coupling.second + i]);
    }
    const Real wanted = within(slip / free_inverse_inertia, (abs(slip) + brake_reserve) / inverse_inertia);
    const Real capacity = coupling.preload * car.h + coupling.lock * abs(gearbox_output);
    const Real impulse = within(wanted, capacity * (1.0f / wheels_a_side));
    for (int i = 0; i < wheels_a_side; ++i) {
        drive_wheel(car.wheels[coupling.first + i], -impulse);
        drive_wheel(car.wheels[coupling.second + i], impulse);
    }
}

/// Reads and writes the driven wheels' `shaft`, which must have been braked. They are braked again, so that a
/// brake holds against the drive.
inline ClutchResult apply_driveline(Car& car, const ClutchInput& drive) {
    const ClutchResult result = apply_clutch(car, drive);
    for (int i = 0; i < car.model.differential_lock_count; ++i)
        apply_differential_lock(car, car.model.differential_locks[i], result.output);
    for_each_driven_wheel(car, [&](Wheel& wheel, const WheelParameters&) { apply_brake(car, wheel); });
    return result;
}

}  // namespace chicane::detail::CHICANE_PATH
