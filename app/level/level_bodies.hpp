#pragma once

#include <vector>

#include "chicane/jolt_host.hpp"
#include "chicane/jolt_world.hpp"
#include "level/cone_thrower.hpp"
#include "level/level.hpp"

namespace chicane::app {

/// A level's bodies in a Jolt world. The world must outlive this, and this the JoltHost that uses it.
class LevelBodies {
public:
    LevelBodies(JoltWorld& world, const Level& level);
    LevelBodies(const LevelBodies&) = delete;
    LevelBodies& operator=(const LevelBodies&) = delete;
    ~LevelBodies();

    /// For a JoltHost in the same world: the cars' layer, and the level's surfaces.
    [[nodiscard]] JoltHostSettings host_settings() const;

    [[nodiscard]] Surface surface_at(const JPH::Body& body, JPH::RVec3Arg point) const;

    /// In the order of Level::cones.
    [[nodiscard]] std::vector<Pose> cone_poses() const;
    void stand_cones_up();

private:
    struct Fixture {
        JPH::BodyID body;
        Surface surface;
    };

    JoltWorld& world_;
    GroundMap ground_;
    JPH::BodyID terrain_;
    std::vector<Fixture> fixtures_;
    std::vector<JPH::BodyID> cones_;
    ConeThrower thrower_{cones_};
    std::vector<Pose> standing_cones_;
};

}  // namespace chicane::app
