#include "level/level_bodies.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <algorithm>

#include "art/props.hpp"
#include "chicane/jolt_convert.hpp"

namespace chicane::app {

namespace {

JPH::ShapeRefC create(const JPH::ShapeSettings& settings) {
    const JPH::ShapeSettings::ShapeResult result = settings.Create();
    if (result.HasError())
        throw Error("a part of the level cannot collide: " + std::string(result.GetError().c_str()));
    return result.Get();
}

JPH::ShapeRefC mesh_shape(const Mesh& mesh) {
    JPH::VertexList vertices;
    JPH::IndexedTriangleList triangles;
    for (const Vertex& vertex : mesh.vertices)
        vertices.emplace_back(vertex.position.x, vertex.position.y, vertex.position.z);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        triangles.emplace_back(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2], 0);
    JPH::MeshShapeSettings settings(std::move(vertices), std::move(triangles));
    settings.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorBuildSpeed;
    return create(settings);
}

JPH::ShapeRefC trunks_shape(const Scatter& scatter) {
    JPH::StaticCompoundShapeSettings trunks;
    for (const Scatter::Copy& copy : scatter.copies) {
        const float half_height = scatter.trunk_height * copy.scale / 2;
        trunks.AddShape(to_jolt(copy.position) + JPH::Vec3(0, half_height, 0), JPH::Quat::sIdentity(),
                        new JPH::CylinderShape(half_height, scatter.trunk_radius * copy.scale));
    }
    return create(trunks);
}

JPH::BodyCreationSettings cone_body() {
    JPH::ConvexHullShapeSettings hull;
    hull.mMaxConvexRadius = 0.01f;
    for (const float x : {-0.5f, 0.5f}) {
        for (const float z : {-0.5f, 0.5f}) {
            hull.mPoints.emplace_back(x * cone_base_width, 0, z * cone_base_width);
            hull.mPoints.emplace_back(x * 0.05f, cone_height, z * 0.05f);
        }
    }
    JPH::BodyCreationSettings body(create(hull), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Dynamic, JoltWorld::moving_layer);
    body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    body.mMassPropertiesOverride.mMass = 3;
    body.mMotionQuality = JPH::EMotionQuality::LinearCast;
    body.mFriction = 0.9f;
    body.mRestitution = 0.35f;
    body.mLinearDamping = 0.45f;  // Light and bulky: the air soon slows it.
    body.mAngularDamping = 0.4f;
    return body;
}

}  // namespace

LevelBodies::LevelBodies(JoltWorld& world, const Level& level)
    : world_(world), ground_(level.ground), standing_cones_(level.cones) {
    const auto fix = [&](const JPH::Shape* shape, const Surface& surface, float friction) {
        const JPH::BodyID body = world.add_static(shape, JPH::RVec3::sZero());
        world.bodies().SetFriction(body, friction);
        fixtures_.push_back({body, surface});
        return body;
    };
    constexpr float ground_friction = 0.7f, wall_friction = 0.1f;
    if (!level.terrain.indices.empty()) terrain_ = fix(mesh_shape(level.terrain), {}, ground_friction);
    for (const Structure& structure : level.structures)
        if (structure.role == Structure::Role::solid || structure.role == Structure::Role::invisible)
            fix(mesh_shape(structure.mesh), structure.surface, structure.friction);
    for (const Scatter& scatter : level.scatters)
        if (scatter.trunk_radius > 0 && !scatter.copies.empty())
            fix(trunks_shape(scatter), {}, wall_friction);

    const JPH::BodyCreationSettings cone = cone_body();
    for (std::size_t i = 0; i < standing_cones_.size(); ++i) cones_.push_back(world.add(cone));
    stand_cones_up();
    world.physics().AddStepListener(&thrower_);
    world.physics().OptimizeBroadPhase();
}

LevelBodies::~LevelBodies() {
    world_.physics().RemoveStepListener(&thrower_);
    std::vector<JPH::BodyID> bodies = cones_;
    for (const Fixture& fixture : fixtures_) bodies.push_back(fixture.body);
    for (const JPH::BodyID body : bodies) {
        world_.bodies().RemoveBody(body);
        world_.bodies().DestroyBody(body);
    }
}

JoltHostSettings LevelBodies::host_settings() const {
    return {.layer = JoltWorld::moving_layer,
            .surface_at = [this](const JPH::Body& body, const JPH::SubShapeID&, JPH::RVec3Arg point) {
                return surface_at(body, point);
            }};
}

Surface LevelBodies::surface_at(const JPH::Body& body, JPH::RVec3Arg point) const {
    if (body.GetID() == terrain_) return ground_.surface_at(point.GetX(), point.GetZ());
    for (const Fixture& fixture : fixtures_)
        if (fixture.body == body.GetID()) return fixture.surface;
    return surfaces::asphalt;
}

std::vector<Pose> LevelBodies::cone_poses() const {
    std::vector<Pose> poses;
    poses.reserve(cones_.size());
    for (const JPH::BodyID cone : cones_)
        poses.push_back({point_from_jolt(world_.bodies().GetPosition(cone)),
                         from_jolt(world_.bodies().GetRotation(cone))});
    return poses;
}

void LevelBodies::stand_cones_up() {
    for (std::size_t i = 0; i < cones_.size(); ++i) {
        const Pose& pose = standing_cones_[i];
        // Asleep until it is hit, which also stops it.
        world_.bodies().DeactivateBody(cones_[i]);
        world_.bodies().SetPositionAndRotation(cones_[i], to_jolt(pose.position), to_jolt(pose.rotation),
                                               JPH::EActivation::DontActivate);
    }
}

}  // namespace chicane::app
