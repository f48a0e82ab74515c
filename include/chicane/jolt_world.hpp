#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>

namespace chicane {

/// A plain single-threaded Jolt world, for a program that has none of its own (docs/utilities.md).
/// Target chicane::jolt.
class JoltWorld {
public:
    static constexpr JPH::ObjectLayer static_layer = 0;
    static constexpr JPH::ObjectLayer moving_layer = 1;

    /// Sets Jolt up for the process. A world calls it; call it to make a shape before there is one.
    static void start_jolt();

    explicit JoltWorld(unsigned most_bodies = 2048);
    ~JoltWorld();

    [[nodiscard]] JPH::PhysicsSystem& physics() const;
    [[nodiscard]] JPH::BodyInterface& bodies() const { return physics().GetBodyInterfaceNoLock(); }

    JPH::BodyID add(const JPH::BodyCreationSettings& body) const;
    JPH::BodyID add_static(const JPH::Shape* shape, JPH::RVec3Arg position,
                           JPH::QuatArg rotation = JPH::Quat::sIdentity()) const;

    /// Through the origin, and 10 km to each side of it.
    JPH::BodyID add_plane(JPH::Vec3Arg normal = JPH::Vec3::sAxisY()) const;

    void update(float dt, int collision_steps = 1);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace chicane
