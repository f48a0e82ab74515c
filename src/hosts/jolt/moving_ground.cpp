#include "hosts/jolt/moving_ground.hpp"

#include "chicane/jolt_convert.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::detail {

namespace {

/// How easily an impulse along `direction` moves a body's point.
float inverse_mass_at(const JPH::Body& body, JPH::RVec3Arg point, JPH::Vec3Arg direction) {
    const JPH::Vec3 lever = JPH::Vec3(point - body.GetCenterOfMassPosition()).Cross(direction);
    return body.GetMotionProperties()->GetInverseMass() +
           lever.Dot(body.GetInverseInertia().Multiply3x3(lever));
}

/// The lightest ground that a wheel can push once a step without the two shaking each other apart.
float lightest_stable_mass(const WheelParameters& wheel, float dt) {
    const float damper =
        std::max({wheel.tyre.carcass_damper, wheel.suspension.bump_damper, wheel.suspension.rebound_damper});
    const float spring = std::max(wheel.tyre.carcass_spring, wheel.suspension.spring);
    return (damper + spring * dt / 2) * dt / 1.7f;
}

/// In doubles, since what a float would round off each step adds up to creep.
Quaternion<double> rotation_of(const JPH::Body& body) {
    const Quat q = from_jolt(body.GetRotation());
    return normalized(Quaternion<double>{q.x, q.y, q.z, q.w});
}

}  // namespace

JPH::Body* body_under(const JPH::PhysicsSystem& physics, const std::optional<Contact>& contact) {
    if (!contact) return nullptr;
    return physics.GetBodyLockInterfaceNoLock().TryGetBody(
        JPH::BodyID(static_cast<JPH::uint32>(contact->collider)));
}

void MovingGround::before_update(CarId car, const Parameters& model, float dt) {
    for (int wheel = 0; wheel < model.wheel_count; ++wheel) {
        const std::optional<Contact>& contact = cars_.contact(car, wheel);
        const JPH::Body* ground = body_under(physics_, contact);
        if (!contact || ground == nullptr || ground->IsStatic()) continue;
        const Point point = contact->point - contact->velocity * dt;
        const Point arm = point - point_from_jolt(ground->GetCenterOfMassPosition());
        treads_.push_back({car, wheel, rotate(inverse(rotation_of(*ground)), arm)});

        const JPH::Vec3 impulse = to_jolt(cars_.push(car).ground_impulse[wheel]);
        if (!ground->IsDynamic() || impulse.IsNearZero()) continue;
        float needed = 0;
        for (int other = 0; other < model.wheel_count; ++other) {
            const std::optional<Contact>& theirs = cars_.contact(car, other);
            if (theirs && theirs->collider == contact->collider)
                needed += lightest_stable_mass(model.wheels[other], dt);
        }
        // A lighter body is pushed as if it had that mass.
        const float excess = needed * inverse_mass_at(*ground, to_jolt(point), impulse.Normalized());
        physics_.GetBodyInterfaceNoLock().AddImpulse(ground->GetID(), impulse / std::max(excess, 1.0f),
                                                     to_jolt(point));
    }
}

void MovingGround::after_update() {
    for (const auto& [car, wheel, place] : treads_) {
        const JPH::Body* ground = body_under(physics_, cars_.contact(car, wheel));
        if (ground == nullptr) continue;
        cars_.move_contact(
            car, wheel,
            point_from_jolt(ground->GetCenterOfMassPosition()) + rotate(rotation_of(*ground), place));
    }
    treads_.clear();
}

void MovingGround::forget(CarId car) {
    std::erase_if(treads_, [&](const Tread& tread) { return tread.car == car; });
}

}  // namespace chicane::detail
