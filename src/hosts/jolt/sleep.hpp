#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <vector>

#include "chicane/custom_host.hpp"
#include "vehicle/fleet.hpp"

// When a car may sleep. The kernel steps sleeping cars too, so whatever would move one wakes it in that step.
// A car that stands on its wheels alone sleeps when its forces balance. Those of a car that hangs on a joint
// or leans on something never do, as far as the kernel knows, so there it goes by the tyres.

namespace chicane::detail {

bool is_still_and_unpushed(const JPH::Body& body);

/// After the step. It takes more to wake a car than to keep it awake.
bool is_balanced(const CarRef& car, const Push& push, const Vec3& gravity, float dt, bool asleep);

class TyreWatch {
public:
    void before_step(const CarRef& car);

    /// Whether the step has neither rolled the tyres nor bent them further.
    [[nodiscard]] bool saw_no_change(const CarRef& car, float dt, bool asleep) const;

private:
    std::array<WheelStateOf<float>, max_wheels> before_{};
};

/// Jolt wakes no body when a joint is removed or disabled, so a sleeping trailer would hang in the air.
class JointWatch {
public:
    /// The first call, and the first after `release`, looks up the body's joints.
    [[nodiscard]] bool saw_no_change(const JPH::PhysicsSystem& physics, const JPH::Body& body);

    /// Wakes the bodies at the other ends too, if `bodies` is given.
    void release(JPH::BodyInterface* bodies);

private:
    struct Joint {
        JPH::Ref<JPH::TwoBodyConstraint> joint;
        JPH::BodyID other;
        JPH::uint32 holders;  ///< Of a reference. Removal shows only in that the world lets go of its own.
        bool enabled;
    };

    std::vector<Joint> joints_;
    bool watching_ = false;
};

}  // namespace chicane::detail
