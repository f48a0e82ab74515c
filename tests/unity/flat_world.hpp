#pragma once

#include <functional>

#include "chicane/vector_math.hpp"
#include "chicane/wheel_collider.hpp"

namespace chicane::test {

/// One body over a plane through the origin, moved as Unity moves it: velocities first, then the pose, at
/// 50 Hz. It works on Unity's own numbers, and takes nothing from the vehicle but the impulse.
struct FlatWorld {
    static constexpr float dt = 0.02f;
    static constexpr std::uint64_t ground_id = 77;

    explicit FlatWorld(unity::Vehicle& driven) : vehicle(driven) {}

    [[nodiscard]] std::optional<unity::RaycastHit> cast(const unity::Ray& ray) const {
        const float distance = -dot(ray.origin, normal) / dot(ray.direction, normal);
        if (distance < 0 || distance > ray.maxDistance) return std::nullopt;
        return unity::RaycastHit{.point = ray.origin + ray.direction * distance,
                                 .normal = normal,
                                 .velocity = ground_velocity,
                                 .mass = ground_mass,
                                 .collider = ground_id};
    }

    void step() {
        unity::Rigidbody body = vehicle.body;
        last = vehicle.Step(dt, [&](const unity::Ray& ray) { return cast(ray); });
        const Basis<float> axes = basis_of(body.rotation * body.inertiaTensorRotation);
        const Vec3 turn = axes.inward(last.angular), inertia = body.inertiaTensor;
        body.velocity += last.linear * (1 / body.mass) + vehicle.gravity * dt;
        body.angularVelocity += axes.outward({turn.x / inertia.x, turn.y / inertia.y, turn.z / inertia.z});

        const Vec3 center = body.position + rotate(body.rotation, body.centerOfMass) + body.velocity * dt;
        const Vec3 half = body.angularVelocity * (dt / 2);
        body.rotation = normalized(Quat{half.x, half.y, half.z, 1} * body.rotation);
        body.position = center - rotate(body.rotation, body.centerOfMass);
        vehicle.body = body;
    }

    void run(float seconds, const std::function<void()>& each_step = {}) {
        for (long i = std::lround(seconds / dt); i > 0; --i) {
            step();
            if (each_step) each_step();
        }
    }

    unity::Vehicle& vehicle;
    Vec3 normal{0, 1, 0};
    Vec3 ground_velocity;
    float ground_mass = 0;
    unity::Impulse last;
};

}  // namespace chicane::test
