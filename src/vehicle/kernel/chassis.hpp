#pragma once

#include "vehicle/kernel/car.hpp"

namespace chicane::detail::CHICANE_PATH {

/// The chassis at the start of a sub-step.
struct Motion {
    Basis<Real> body;  ///< The body in the start frame.
    Vec over_ground;   ///< Velocity, start frame.
    Vec over_ground_in_body;
};

inline Motion motion_of(const Chassis& chassis) {
    Motion motion{basis_of(chassis.turn),
                  chassis.start_velocity - chassis.ground_velocity + chassis.gained_velocity};
    motion.over_ground_in_body = motion.body.inward(motion.over_ground);
    return motion;
}

/// What acts on the chassis in one sub-step. The ground's normals stay put while the body turns; the tyres
/// turn with it.
struct Forces {
    Vec in_start_frame, in_body;
    Vec torque;
};

inline void add_aerodynamics(const Car& car, const Motion& motion, Forces& forces) {
    const BodyParameters& body = car.model.body;
    const Vec velocity = car.chassis.start_velocity + car.chassis.gained_velocity;
    const Real speed = length(velocity);
    const Real downforce =
        body.downforce_square * square(dot(velocity, motion.body.forward)) + body.downforce_linear * speed;
    forces.in_start_frame -= velocity * (body.drag * speed);
    forces.in_body.y -= downforce;
    forces.torque.x += downforce * body.downforce_z;
}

/// Euler's equations, with the gyroscopic torque taken at the sub-step's middle so that a tumble gains no
/// energy.
inline Vec spun_up(const BodyParameters& body, const Vec& angular_velocity, const Vec& torque, float h) {
    const Vec inertia = to_lanes(body.inertia);
    const auto after = [&](const Vec& spin, float time) {
        return angular_velocity +
               scaled(torque - cross(spin, scaled(inertia, spin)), to_lanes(body.per_inertia * time));
    };
    const Vec spin = after(after(angular_velocity, h / 2), h);
    constexpr float fastest = 50;  // rad/s; the sub-step could not follow more.
    return {within(spin.x, fastest), within(spin.y, fastest), within(spin.z, fastest)};
}

/// The mean velocities of a sub-step.
struct Travel {
    Vec linear, angular;
};

inline Travel accelerate(Car& car, const Motion& motion, const Forces& forces) {
    Chassis& chassis = car.chassis;
    const Vec halfway_round = forces.in_body + cross(chassis.angular_velocity, forces.in_body) * (car.h / 2);
    const Vec force = forces.in_start_frame + motion.body.outward(halfway_round);
    const Vec gained = (force * car.model.body.per_mass + chassis.gravity) * car.h;
    const Vec spin = spun_up(car.model.body, chassis.angular_velocity, forces.torque, car.h);

    const Travel travel{chassis.start_velocity + (chassis.gained_velocity + gained * 0.5f),
                        (chassis.angular_velocity + spin) * 0.5f};
    chassis.gained_velocity += gained;
    chassis.angular_velocity = spin;
    return travel;
}

inline void move(Car& car, const Travel& travel) {
    const Vec half_angle = travel.angular * (car.h / 2);
    car.chassis.shift += travel.linear * car.h;
    car.chassis.turn = car.chassis.turn * Rotation{half_angle.x, half_angle.y, half_angle.z,
                                                   1.0f - 0.5f * dot(half_angle, half_angle)};
}

/// Adds the step's turn to the rotation. A float quaternion drops a tiny turn, which would show as creep, so
/// what it drops is kept for the next step.
inline void commit_turn(Car& car) {
    const Rotation before = car.state.rotation, turn = car.chassis.turn;
    const Vec owed = car.state.unmade_turn * 0.5f;
    Rotation change = before * Rotation{turn.x, turn.y, turn.z, turn.w - 1.0f} +
                      Rotation{owed.x, owed.y, owed.z, 0.0f} * before;
    const Rotation rough = before + change;
    change = change + rough * (0.5f - 0.5f * dot(rough, rough));

    car.state.rotation = before + change;
    const Rotation dropped = change - (car.state.rotation - before);
    car.state.unmade_turn = vector_part(dropped * inverse(before)) * 2.0f;
}

inline void commit_motion(Car& car, const Block& block, int first) {
    const Chassis& chassis = car.chassis;
    commit_turn(car);
    car.state.velocity += chassis.start.outward(chassis.gained_velocity);
    car.state.angular_velocity = chassis.start.outward(rotate(chassis.turn, chassis.angular_velocity));

    Rows<Vector3> shift;
    store_rows(shift, 0, chassis.start.outward(chassis.shift));
    for (int lane = 0; lane < lane_count; ++lane) {
        block.cars->x[first + lane] += shift.row[0][lane];
        block.cars->y[first + lane] += shift.row[1][lane];
        block.cars->z[first + lane] += shift.row[2][lane];
    }
}

}  // namespace chicane::detail::CHICANE_PATH
