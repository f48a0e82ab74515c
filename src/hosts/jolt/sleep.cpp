#include "hosts/jolt/sleep.hpp"

#include <Jolt/Core/HashCombine.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/StateRecorder.h>

#include <algorithm>
#include <limits>

#include "chicane/jolt_convert.hpp"
#include "chicane/vector_math.hpp"
#include "hosts/jolt/each_hit.hpp"

namespace chicane::detail {

namespace {

/// In m/s or rad/s. Far from the origin, a body at rest jitters by the spacing of its position's floats.
float still_speed(const JPH::Body& body, float dt) {
    const auto spacing = static_cast<float>(body.GetCenterOfMassPosition().Length() *
                                            std::numeric_limits<JPH::Real>::epsilon());
    return std::clamp(spacing / std::max(dt, 1e-4f), 1e-3f, 0.01f);
}

/// Hashes what is written to it.
class Hasher final : public JPH::StateRecorder {
public:
    explicit Hasher(std::uint64_t seed) : hash(seed) {}

    void WriteBytes(const void* data, std::size_t size) override {
        hash = JPH::HashBytes(data, static_cast<JPH::uint>(size), hash);
    }
    void ReadBytes(void* /*data*/, std::size_t /*size*/) override {}
    [[nodiscard]] bool IsEOF() const override { return true; }
    [[nodiscard]] bool IsFailed() const override { return false; }

    std::uint64_t hash;
};

}  // namespace

bool is_still_and_unpushed(const JPH::Body& body, float dt) {
    if (body.GetLinearVelocity().LengthSq() > 1e-4f) return false;
    return std::max(body.GetLinearVelocity().Length(), body.GetAngularVelocity().Length()) <
               still_speed(body, dt) &&
           body.GetAccumulatedForce() == JPH::Vec3::sZero() &&
           body.GetAccumulatedTorque() == JPH::Vec3::sZero();
}

bool is_balanced(const CarRef& car, const Push& push, const Vec3& gravity, float dt, bool asleep) {
    for (int wheel = 0; wheel < car.model.wheel_count; ++wheel) {
        if (std::abs(car.wheels[wheel].state.get(car.lane).spin) > 1e-5f) return false;
    }
    const float least_change = (asleep ? 0.02f : 0.01f) * dt;
    return length(push.before.linear + push.after.linear + gravity * dt) < least_change &&
           length(push.before.angular + push.after.angular) < least_change;
}

void TyreWatch::before_step(const CarRef& car) {
    for (int wheel = 0; wheel < car.model.wheel_count; ++wheel)
        before_[wheel] = car.wheels[wheel].state.get(car.lane);
}

// A free wheel that a joint holds on a slope rocks within each step, so its angle tells more than its spin.
bool TyreWatch::saw_no_change(const CarRef& car, const JPH::Body& body, float dt) const {
    const float least_motion = (body.IsActive() ? 1 : 3) * still_speed(body, dt) * dt;
    for (int wheel = 0; wheel < car.model.wheel_count; ++wheel) {
        const WheelParameters& parameters = car.model.wheels[wheel];
        const WheelStateOf<float> now = car.wheels[wheel].state.get(car.lane), &was = before_[wheel];
        const float bent = (std::abs(now.carcass_forward - was.carcass_forward) +
                            std::abs(now.carcass_sideways - was.carcass_sideways)) /
                           parameters.tyre.carcass_spring;
        if (std::max(bent, std::abs(now.angle - was.angle) * parameters.radius) > least_motion) return false;
    }
    return true;
}

std::span<const Supports::JointEnd> Supports::joints_of(const JPH::Body& car) {
    if (!ends_) {
        ends_.emplace();
        for (const auto& any : physics_.GetConstraints()) {
            if (any->GetType() != JPH::EConstraintType::TwoBodyConstraint || !any->GetEnabled()) continue;
            const auto& joint = static_cast<const JPH::TwoBodyConstraint&>(*any);
            ends_->push_back({joint.GetBody1(), joint.GetBody2()->GetID(), &joint});
            ends_->push_back({joint.GetBody2(), joint.GetBody1()->GetID(), &joint});
        }
        std::ranges::sort(*ends_, {}, &JointEnd::body);
    }
    return std::ranges::equal_range(*ends_, &car, {}, &JointEnd::body);
}

// A sum, since neither the joints nor the broad phase keep an order.
std::uint64_t Supports::fingerprint(const JPH::Body& car) {
    std::uint64_t sum = 0;
    for (const JointEnd& end : joints_of(car)) {
        Hasher hasher(end.other.GetIndexAndSequenceNumber());
        end.joint->GetConstraintSettings()->SaveBinaryState(hasher);
        end.joint->SaveState(hasher);
        sum += hasher.hash;
    }
    JPH::AABox box = car.GetWorldSpaceBounds();
    box.ExpandBy(JPH::Vec3::sReplicate(0.05f));
    const auto add = [&](const JPH::BodyID& id) {
        const JPH::Body* body = physics_.GetBodyLockInterfaceNoLock().TryGetBody(id);
        if (body == nullptr || body->IsSensor() || !body->GetWorldSpaceBounds().Overlaps(box)) return;
        const Pose pose{point_from_jolt(body->GetCenterOfMassPosition()), from_jolt(body->GetRotation())};
        sum += JPH::HashBytes(&pose, sizeof pose, JPH::Hash64(id.GetIndexAndSequenceNumber()));
    };
    auto collector = each<JPH::CollideShapeBodyCollector>(add);
    physics_.GetBroadPhaseQuery().CollideAABox(box, collector,
                                               physics_.GetDefaultBroadPhaseLayerFilter(layer_),
                                               physics_.GetDefaultLayerFilter(layer_));
    return sum;
}

void Supports::wake_joined(const JPH::Body& car) {
    JPH::BodyInterface& bodies = physics_.GetBodyInterfaceNoLock();
    for (const JointEnd& joint : joints_of(car)) {
        const JPH::Body* other = physics_.GetBodyLockInterfaceNoLock().TryGetBody(joint.other);
        if (other == nullptr || !other->IsDynamic() || !other->IsInBroadPhase() || other->IsActive())
            continue;
        bodies.ActivateBody(joint.other);
        wake_joined(*other);
    }
}

}  // namespace chicane::detail
