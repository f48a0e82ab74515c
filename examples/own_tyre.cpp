// Your own tyre: Pacejka's Magic Formula in place of the built-in curves (docs/customizing.md).

#include <chicane/builtin_host.hpp>

#include <cmath>
#include <cstdio>

constexpr float peak_friction = 0.7f;

/// The friction coefficient at a slip, for stiffness B, shape C, peak D and curvature E.
float magic_formula(float slip) {
    constexpr float b = 10, c = 1.6f, d = peak_friction, e = 0.5f;
    return d * std::sin(c * std::atan(b * slip - e * (b * slip - std::atan(b * slip))));
}

chicane::TyreForce my_tyre(const chicane::TyreSlip& tyre) {
    // One force against the combined slip, so that braking takes from cornering.
    const float sideways = std::tan(tyre.slip_angle), slip = std::hypot(tyre.slip_ratio, sideways) + 1e-9f;
    const float force = magic_formula(slip) * tyre.load * tyre.grip;
    return {force * tyre.slip_ratio / slip, -force * sideways / slip};
}

int main() {
    // The assists still take the tyre's peak from the settings.
    chicane::CarSettings settings;
    settings.axles.resize(2);
    settings.axles[0].tyre = {.grip = peak_friction, .peak_slip_ratio = 0.2f, .peak_slip_angle_deg = 11};

    chicane::BuiltinHost host;
    const chicane::CarId car =
        host.add({settings, {.tyre_force = my_tyre}}, {.velocity = {0, 0, 20}, .gear = 0});
    host.set_controls(car, {.brake = 1});
    for (int step = 0; step < 600; ++step) host.step(1.0f / 60);

    const double distance = host.snapshot(car).pose.position.z,
                 shortest = 20 * 20 / (2 * peak_friction * 9.81);
    std::printf("Stops from 20 m/s in %.1f m; this tyre allows %.1f m\n", distance, shortest);
    return distance > 0.95 * shortest && distance < 1.2 * shortest ? 0 : 1;
}
