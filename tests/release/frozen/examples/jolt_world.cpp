// A Chicane car in a game's own Jolt world. `drive` is all that Chicane adds; the rest is the set-up that
// every Jolt program has.

#include <Jolt/Jolt.h>
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

#include <chicane/jolt_host.hpp>

#include <cstdio>

constexpr JPH::ObjectLayer scenery = 0, moving = 1;

chicane::CarSnapshot drive(JPH::PhysicsSystem& physics, JPH::TempAllocator& scratch, JPH::JobSystem& jobs) {
    chicane::JoltHost cars(physics, {.layer = moving});
    const chicane::CarId car = cars.add(chicane::CarModel(), {.pose = {.position = {0, 0, -50}}});
    const float dt = 1.0f / 60;
    for (int step = 0; step < 300; ++step) {
        cars.set_controls(car, {.throttle = 1, .steer = 0.1f});
        cars.before_update(dt);
        physics.Update(dt, 1, &scratch, &jobs);
        cars.after_update();
    }
    return cars.snapshot(car);  // Poses of the body and the wheels, to draw.
}

int main() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();

    JPH::ObjectLayerPairFilterTable pairs(2);
    pairs.EnableCollision(moving, scenery);
    pairs.EnableCollision(moving, moving);
    JPH::BroadPhaseLayerInterfaceTable layers(2, 2);
    layers.MapObjectToBroadPhaseLayer(scenery, JPH::BroadPhaseLayer(0));
    layers.MapObjectToBroadPhaseLayer(moving, JPH::BroadPhaseLayer(1));
    const JPH::ObjectVsBroadPhaseLayerFilterTable filter(layers, 2, pairs, 2);

    JPH::PhysicsSystem physics;
    physics.Init(1024, 0, 1024, 1024, layers, filter, pairs);
    const JPH::BodyCreationSettings floor(new JPH::BoxShape({100, 1, 100}), {0, -1, 0},
                                          JPH::Quat::sIdentity(), JPH::EMotionType::Static, scenery);
    physics.GetBodyInterface().CreateAndAddBody(floor, JPH::EActivation::DontActivate);

    JPH::TempAllocatorImpl scratch(10 << 20);
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    const chicane::CarSnapshot car = drive(physics, scratch, jobs);
    std::printf("after 5 s: %.0f km/h in gear %d\n", car.speed_kmh, car.gear);
    return car.speed_kmh > 50 ? 0 : 1;
}
