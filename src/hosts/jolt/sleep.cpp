#include "hosts/jolt/sleep.hpp"

#include <algorithm>
#include <utility>

#include "math/vector.hpp"

namespace chicane::detail {

namespace {

/// m/s, or rad/s
constexpr float still_speed = 1e-3f;

}  // namespace

bool is_still_and_unpushed(const JPH::Body& body) {
    return body.GetLinearVelocity().Length() < still_speed &&
           body.GetAngularVelocity().Length() < still_speed &&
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
bool TyreWatch::saw_no_change(const CarRef& car, float dt, bool asleep) const {
    const float least_motion = (asleep ? 3 : 1) * still_speed * dt;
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

bool JointWatch::saw_no_change(const JPH::PhysicsSystem& physics, const JPH::Body& body) {
    if (!watching_) {
        for (const auto& any : physics.GetConstraints()) {
            if (any->GetType() != JPH::EConstraintType::TwoBodyConstraint) continue;
            auto* joint = static_cast<JPH::TwoBodyConstraint*>(any.GetPtr());
            const bool is_first = joint->GetBody1() == &body;
            if (is_first || joint->GetBody2() == &body)
                joints_.push_back({joint, (is_first ? joint->GetBody2() : joint->GetBody1())->GetID(), 0,
                                   joint->GetEnabled()});
        }
        for (Joint& each : joints_) each.holders = each.joint->GetRefCount();
        watching_ = true;
    }
    return std::ranges::all_of(joints_, [](Joint& each) {
        const JPH::uint32 holders = each.joint->GetRefCount();
        return holders >= std::exchange(each.holders, holders) && each.joint->GetEnabled() == each.enabled;
    });
}

void JointWatch::release(JPH::BodyInterface* bodies) {
    for (const Joint& each : joints_) {
        if (bodies != nullptr && bodies->IsAdded(each.other)) bodies->ActivateBody(each.other);
    }
    joints_.clear();
    watching_ = false;
}

}  // namespace chicane::detail
