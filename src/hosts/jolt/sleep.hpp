#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <vector>

#include "chicane/custom_host.hpp"
#include "vehicle/fleet.hpp"

// When a car may sleep. The kernel steps sleeping cars too, so whatever would move one wakes it in that step.
// A car that stands on its wheels alone sleeps when its forces balance. Those of a car that hangs on a joint
// or leans on something never do, as far as the kernel knows, so there it goes by the tyres.

namespace chicane::detail {

bool is_still_and_unpushed(const JPH::Body& body, float dt);

/// After the step. It takes more to wake a car than to keep it awake.
bool is_balanced(const CarRef& car, const Push& push, const Vec3& gravity, float dt, bool asleep);

class TyreWatch {
public:
    void before_step(const CarRef& car);

    /// Whether the step has neither rolled the tyres nor bent them further.
    [[nodiscard]] bool saw_no_change(const CarRef& car, const JPH::Body& body, float dt) const;

private:
    std::array<WheelStateOf<float>, max_wheels> before_{};
};

/// What may hold up a car that leans: its joints, and the bodies round it. Jolt wakes nothing when one of
/// those is removed, so the car would hang in the air. Make one for each look at the world; it lists the
/// joints once.
class Supports {
public:
    Supports(JPH::PhysicsSystem& physics, JPH::ObjectLayer layer) : physics_(physics), layer_(layer) {}

    /// It changes when a support comes, goes or moves, or a joint gets other limits or motor targets.
    [[nodiscard]] std::uint64_t fingerprint(const JPH::Body& car);

    /// Jolt would wake them only in its update, too late for their springs to act.
    void wake_joined(const JPH::Body& car);

private:
    struct JointEnd {
        const JPH::Body* body;
        JPH::BodyID other;
        const JPH::Constraint* joint;
    };

    std::span<const JointEnd> joints_of(const JPH::Body& car);

    JPH::PhysicsSystem& physics_;
    JPH::ObjectLayer layer_;
    std::optional<std::vector<JointEnd>> ends_;  ///< Of the enabled joints, sorted by body.
};

}  // namespace chicane::detail
