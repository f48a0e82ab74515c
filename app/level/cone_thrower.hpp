#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/PhysicsStepListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <vector>

namespace chicane::app {

/// A car's box has a flat front, which would tip a cone over and pass above it. A real nose slopes and throws
/// the cone up, so this does that, in the step in which the two would meet.
class ConeThrower final : public JPH::PhysicsStepListener {
public:
    explicit ConeThrower(const std::vector<JPH::BodyID>& cones) : cones_(cones) {}

    void OnStep(const JPH::PhysicsStepListenerContext& step) override {
        JPH::PhysicsSystem& physics = *step.mPhysicsSystem;
        const JPH::BodyID* awake = physics.GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody);
        const JPH::uint32 count = physics.GetNumActiveBodies(JPH::EBodyType::RigidBody);
        for (JPH::uint32 i = 0; i < count; ++i) {
            const JPH::Body& body = *physics.GetBodyLockInterfaceNoLock().TryGetBody(awake[i]);
            const bool is_car = body.IsDynamic() && body.GetMotionProperties()->GetInverseMass() < 0.02f;
            if (!is_car) continue;
            for (const JPH::BodyID cone : cones_)
                throw_if_hit(physics.GetBodyInterfaceNoLock(), body, cone, step.mDeltaTime);
        }
    }

private:
    static void throw_if_hit(JPH::BodyInterface& bodies, const JPH::Body& car, JPH::BodyID cone, float dt) {
        constexpr float slowest_hit = 4, cone_radius = 0.15f;
        const JPH::Vec3 velocity = car.GetLinearVelocity();
        const float speed = velocity.Length();
        if ((velocity - bodies.GetLinearVelocity(cone)).Dot(velocity) <= slowest_hit * speed) return;

        const JPH::Vec3 offset(bodies.GetCenterOfMassPosition(cone) - car.GetCenterOfMassPosition());
        JPH::AABox reach = car.GetShape()->GetLocalBounds();
        reach.ExpandBy({cone_radius, 2 * cone_radius, cone_radius});
        if (!reach.Contains(car.GetRotation().Conjugated() * (offset - velocity * dt))) return;

        const JPH::Vec3 up = JPH::Vec3::sAxisY(), across = up.Cross(velocity / speed);
        const JPH::Vec3 glance = across * (0.25f * speed * offset.Dot(across));
        bodies.SetLinearAndAngularVelocity(cone, velocity * 1.3f + up * (0.3f * speed) + glance,
                                           across * (-0.6f * speed));
    }

    const std::vector<JPH::BodyID>& cones_;
};

}  // namespace chicane::app
