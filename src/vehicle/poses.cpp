// Poses to draw, straight from the cars' rows. A snapshot finds the ground again and works out slips; this reads
// where the step left each strut.

#include <algorithm>

#include "chicane/host.hpp"
#include "math/rotation.hpp"
#include "vehicle/checks.hpp"
#include "vehicle/fleet.hpp"

namespace chicane {

namespace {

using detail::CarRef;

/// Wheels are worked out this many at a time, in loops that compilers turn into vector code.
constexpr int group_size = 4;
using Group = std::array<float, group_size>;

struct WheelGroup {
    Group x, y, z;  ///< The hub, from the centre of mass in the body's axes.
    Group angle, spin, steer_sine, steer_cosine;
};

/// Past the last wheel, a group repeats it.
WheelGroup gather(const CarRef& car, int first) {
    WheelGroup group;
    for (int i = 0; i < group_size; ++i) {
        const int index = std::min(first + i, car.model.wheel_count - 1);
        const detail::WheelParameters& wheel = car.model.wheels[index];
        const detail::SuspensionParameters& suspension = wheel.suspension;
        const auto state = car.wheels[index].state.get(car.lane);
        const auto output = car.wheels[index].output.get(car.lane);
        const float compression = suspension.extended + (state.strut - 1) * suspension.notch + state.sunk * suspension.sunk_notch;
        group.x[i] = wheel.hub.x;
        group.y[i] = wheel.hub.y + (state.strut > 0 ? compression : 0);
        group.z[i] = wheel.hub.z;
        group.angle[i] = state.angle;
        group.spin[i] = state.spin;
        group.steer_sine[i] = output.steer_sine;
        group.steer_cosine[i] = output.steer_cosine;
    }
    return group;
}

/// The multiple of a full turn that is nearest to an angle.
float whole_turns(float angle) {
    constexpr float rounder = 12582912;
    return ((angle * (0.5f / pi) + rounder) - rounder) * (2 * pi);
}

/// Takes `now` back toward `before` by a share of the step.
void blend_back(WheelGroup& now, const WheelGroup& before, float back, float dt) {
    for (int i = 0; i < group_size; ++i) {
        now.y[i] += (before.y[i] - now.y[i]) * back;
        now.steer_sine[i] += (before.steer_sine[i] - now.steer_sine[i]) * back;
        now.steer_cosine[i] += (before.steer_cosine[i] - now.steer_cosine[i]) * back;
        // A fast wheel makes more than half a turn in a step, so the shorter way round would be backward.
        const float change = now.angle[i] - before.angle[i];
        const float turned = change + whole_turns((now.spin[i] + before.spin[i]) * (dt / 2) - change);
        const float angle = now.angle[i] - turned * back;
        now.angle[i] = angle - whole_turns(angle);
    }
}

/// Steered about -Y, then rolled about X. The roll's sine and cosine are series, good to 3e-5 over a whole turn.
Quat wheel_rotation(float angle, float steer_sine, float steer_cosine) {
    const float half = angle / 2, square = half * half;
    const float sine = half * (1 + square * (-1.0f / 6 + square * (1.0f / 120 + square * (-1.0f / 5040 + square * (1.0f / 362880))))),
                cosine = 1 + square * (-1.0f / 2 + square * (1.0f / 24 + square * (-1.0f / 720 + square * (1.0f / 40320))));
    const float along = 1.000001f + steer_cosine, scale = 1 / std::sqrt(steer_sine * steer_sine + along * along);
    const float turn_sine = steer_sine * scale, turn_cosine = along * scale;
    return {turn_cosine * sine, -turn_sine * cosine, turn_sine * sine, turn_cosine * cosine};
}

void scatter(const WheelGroup& group, const Pose& center, const Basis<float>& axes, std::span<Pose> poses) {
    Group x, y, z, qx, qy, qz, qw;
    for (int i = 0; i < group_size; ++i) {
        const Vec3 hub = axes.outward({group.x[i], group.y[i], group.z[i]});
        const Quat q = center.rotation * wheel_rotation(group.angle[i], group.steer_sine[i], group.steer_cosine[i]);
        x[i] = hub.x, y[i] = hub.y, z[i] = hub.z;
        qx[i] = q.x, qy[i] = q.y, qz[i] = q.z, qw[i] = q.w;
    }
    for (std::size_t i = 0; i < poses.size(); ++i)
        poses[i] = {center.position + Vec3{x[i], y[i], z[i]}, {qx[i], qy[i], qz[i], qw[i]}};
}

Pose center_of(const CarRef& car) {
    return {car.position(), car.rows.state.get(car.lane).rotation};
}

Pose blended_back(const Pose& now, const Pose& before, float back) {
    const Quat near = before.rotation * std::copysign(back, dot(before.rotation, now.rotation));
    return {now.position + (before.position - now.position) * static_cast<double>(back), normalized(now.rotation * (1 - back) + near)};
}

}  // namespace

void Host::set_pose_blending(bool on) {
    fleet_->keep_last_step(on);
}

void Host::read_poses(std::span<const CarId> cars, std::span<Pose> bodies, std::span<Pose> wheels, float blend) const {
    const detail::Fleet& fleet = *fleet_;
    const float back = 1 - detail::cleaned(blend, 0, 1);
    if (back > 0 && !fleet.keeps_last_step()) throw Error("a blend under 1 needs pose blending to be turned on");
    std::size_t wheel_count = 0;
    for (const CarId car : cars) wheel_count += fleet.find(car).model.wheel_count;
    if ((!bodies.empty() && bodies.size() < cars.size()) || (!wheels.empty() && wheels.size() < wheel_count)) {
        throw Error("there must be room for " + std::to_string(cars.size()) + " bodies and " + std::to_string(wheel_count) + " wheels");
    }

    for (std::size_t i = 0; i < cars.size(); ++i) {
        const CarRef car = fleet.find(cars[i]);
        const Pose center = back > 0 ? blended_back(center_of(car), center_of(fleet.before_last_step(cars[i])), back) : center_of(car);
        const Basis<float> axes = basis_of(center.rotation);
        if (!bodies.empty()) bodies[i] = {center.position - axes.outward(car.model.body.center_of_mass), center.rotation};
        for (int first = 0; !wheels.empty() && first < car.model.wheel_count; first += group_size) {
            WheelGroup group = gather(car, first);
            if (back > 0) blend_back(group, gather(fleet.before_last_step(cars[i]), first), back, fleet.last_dt(cars[i]));
            const std::span<Pose> poses = wheels.first(std::min(group_size, car.model.wheel_count - first));
            scatter(group, center, axes, poses);
            wheels = wheels.subspan(poses.size());
        }
    }
}

}  // namespace chicane
