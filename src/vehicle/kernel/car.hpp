#pragma once

#include <cstring>

#include "math/lanes.hpp"
#include "vehicle/block.hpp"
#include "vehicle/kernel/contact_frame.hpp"
#include "vehicle/kernel/kernel.hpp"
#include "vehicle/kernel/steering.hpp"

// Where the kernel asks `any(...)`, it only skips work that would change no lane, so a car never depends on
// its neighbours.
//
// A lane-wide set of cars in the middle of a step. "Start frame" is the body's frame as it stood when the
// step began; working in it keeps every float small.

namespace chicane::detail::CHICANE_PATH {

struct Chassis {
    Basis<Real> start;                             ///< The start frame in the world.
    Vec start_velocity, gravity, ground_velocity;  ///< Start frame.
    Vec gained_velocity, shift;                    ///< Start frame, since the step began.
    Rotation turn;                                 ///< From the start frame to the body.
    Vec angular_velocity;                          ///< Body frame.
    Vec assist_torque;                             ///< What the arcade assists add for the whole step.
};

/// The tyre's force as a function of its wheel's spin, for one sub-step.
struct TyreResponse {
    Real forward_force;  ///< At the spin that the sub-step began with, before the limit of grip.
    Real force_per_spin;
    Real sideways_force;
    Real forward_friction, sideways_friction;
    Real gripping_load;
};

/// A wheel as the brakes and the driveline see it.
struct Shaft {
    Real momentum, inertia, per_inertia;
    Real braked;  ///< The momentum that the brake has taken so far.
    Real driven;  ///< The momentum that the driveline has given.

    [[nodiscard]] Real spin() const { return momentum * per_inertia; }
};

struct Wheel {
    WheelStateOf<Real> state;
    WheelInputOf<Real> input;
    WheelOutputOf<Real> output;

    // For the step:
    ContactFrame contact;
    Vec arm;            ///< Where the tyre's force acts, from the centre of mass.
    Vec ground_motion;  ///< Sideways, normal and forward, beyond the chassis' ground velocity.
    Real grip, rolling_resistance;
    Real foot_brake, other_brakes;  ///< Torques.
    float carcass_response, carcass_follow;

    // For the sub-step:
    Real forward_speed, sideways_speed, closing_speed;
    Real load;
    Real slip_room;  ///< The share of its peak forward slip that cornering leaves to the assists.
    Real least_braking, most_braking;  ///< Impulses, without the foot brake and with it.
    Real slowest_spin;                 ///< To which ABS lets the foot brake bring it.
    TyreResponse tyre;
    Shaft shaft;
};

struct Car {
    const Parameters& model;
    float dt, h, per_h;  ///< The step and the sub-step.
    int substeps;
    bool abs_at_work = false;  ///< In any lane.

    CarStateOf<Real> state;
    CarInputOf<Real> input;
    CarOutputOf<Real> output;
    Chassis chassis;
    Course course;
    GearOf<Real> gear;
    Wheel wheels[max_wheels];

    /// Takes the cars of a block from lane `first` on.
    Car(const Block& block, int first, const StepTime& time);
    void store(const Block& block, int first) const;
};

template <template <class> class Of>
inline Of<Real> load_rows(const Rows<Of>& rows, int first) {
    Of<Real> value;
    for (int i = 0; i < Rows<Of>::count; ++i) {
        const Real lanes = load_lanes(rows.row[i] + first);
        std::memcpy(reinterpret_cast<char*>(&value) + i * sizeof(Real), &lanes, sizeof(Real));
    }
    return value;
}

template <template <class> class Of>
inline void store_rows(Rows<Of>& rows, int first, const Of<Real>& value) {
    for (int i = 0; i < Rows<Of>::count; ++i) {
        std::memcpy(rows.row[i] + first, reinterpret_cast<const char*>(&value) + i * sizeof(Real),
                    sizeof(Real));
    }
}

inline Car::Car(const Block& block, int first, const StepTime& time)
    : model(*block.model),
      dt(time.dt),
      h(time.dt / time.substeps),
      per_h(1 / h),
      substeps(time.substeps),
      state(load_rows(block.cars->state, first)),
      input(load_rows(block.cars->input, first)),
      output{0.0f, 0.0f} {
    chassis.start = basis_of(state.rotation);
    chassis.start_velocity = chassis.start.inward(state.velocity);
    chassis.gravity = chassis.start.inward(to_lanes(time.gravity));
    chassis.angular_velocity = chassis.start.inward(state.angular_velocity);
    for (int i = 0; i < model.wheel_count; ++i) {
        wheels[i].state = load_rows(block.wheels[i].state, first);
        wheels[i].input = load_rows(block.wheels[i].input, first);
        wheels[i].output = {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 1.0f};
    }
}

inline void Car::store(const Block& block, int first) const {
    store_rows(block.cars->state, first, state);
    store_rows(block.cars->output, first, output);
    for (int i = 0; i < model.wheel_count; ++i) {
        store_rows(block.wheels[i].state, first, wheels[i].state);
        store_rows(block.wheels[i].output, first, wheels[i].output);
    }
}

/// Calls `act(wheel, its parameters)` for each wheel in turn.
template <class CarType, class Action>
inline void for_each_wheel(CarType& car, Action&& act) {
    for (int i = 0; i < car.model.wheel_count; ++i) act(car.wheels[i], car.model.wheels[i]);
}

template <class CarType, class Action>
inline void for_each_driven_wheel(CarType& car, Action act) {
    for (int i = car.model.first_driven; i < car.model.past_driven; ++i) {
        if (car.model.wheels[i].drive_share > 0) act(car.wheels[i], car.model.wheels[i]);
    }
}

}  // namespace chicane::detail::CHICANE_PATH
