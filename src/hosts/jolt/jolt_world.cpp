#include "chicane/jolt_world.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/RegisterTypes.h>

namespace chicane {

namespace {

/// Jolt's process-wide set-up, unless the game has done it.
struct JoltLibrary {
    JoltLibrary() {
        if (JPH::Factory::sInstance != nullptr) return;
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
};

/// Each object layer is a broad-phase layer of its own, and two static things never meet.
class Layers final : public JPH::BroadPhaseLayerInterface,
                     public JPH::ObjectVsBroadPhaseLayerFilter,
                     public JPH::ObjectLayerPairFilter {
public:
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(static_cast<JPH::uint8>(layer));
    }

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return a == JoltWorld::moving_layer || b == JoltWorld::moving_layer;
    }

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer a, JPH::BroadPhaseLayer b) const override {
        return ShouldCollide(a, JPH::ObjectLayer{b.GetValue()});
    }
};

}  // namespace

struct JoltWorld::Parts {
    Layers layers;
    JPH::TempAllocatorImplWithMallocFallback scratch{32 << 20};
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem physics;
};

void JoltWorld::start_jolt() {
    static const JoltLibrary library;
}

JoltWorld::JoltWorld(unsigned most_bodies) {
    start_jolt();
    parts_ = std::make_unique<Parts>();
    parts_->physics.Init(most_bodies, 0, 4 * most_bodies, 4 * most_bodies, parts_->layers, parts_->layers,
                         parts_->layers);
}

JoltWorld::~JoltWorld() = default;

JPH::PhysicsSystem& JoltWorld::physics() const {
    return parts_->physics;
}

JPH::BodyID JoltWorld::add(const JPH::BodyCreationSettings& body) const {
    return bodies().CreateAndAddBody(body, JPH::EActivation::Activate);
}

JPH::BodyID JoltWorld::add_static(const JPH::Shape* shape, JPH::RVec3Arg position,
                                  JPH::QuatArg rotation) const {
    return add({shape, position, rotation, JPH::EMotionType::Static, static_layer});
}

JPH::BodyID JoltWorld::add_plane(JPH::Vec3Arg normal) const {
    return add_static(new JPH::PlaneShape(JPH::Plane(normal, 0), nullptr, 10000), JPH::RVec3::sZero());
}

void JoltWorld::update(float dt, int collision_steps) {
    parts_->physics.Update(dt, collision_steps, &parts_->scratch, &parts_->jobs);
}

}  // namespace chicane
