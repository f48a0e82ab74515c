#include "hosts/jolt/car_body.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>

#include "chicane/jolt_convert.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::detail {

namespace {

JPH::Ref<JPH::Shape> shape_of(const BodyParameters& body) {
    const JPH::Vec3 half_size = to_jolt(body.box_half_size);
    // Rounded edges slide over kerbs and seams where sharp ones would catch.
    const JPH::Ref<JPH::Shape> box = new JPH::BoxShape(half_size, 0.2f * half_size.ReduceMin());
    const JPH::Ref<JPH::Shape> placed = new JPH::RotatedTranslatedShape(
        to_jolt(body.box_center + body.center_of_mass), JPH::Quat::sIdentity(), box);
    return new JPH::OffsetCenterOfMassShape(placed, -to_jolt(body.box_center));
}

JPH::MassProperties mass_of(const BodyParameters& body) {
    return {body.mass, JPH::Mat44::sScale(to_jolt(body.inertia))};
}

}  // namespace

JPH::Body& create_body(JPH::BodyInterface& bodies, const BodyParameters& parameters, JPH::ObjectLayer layer) {
    JPH::BodyCreationSettings settings(shape_of(parameters), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                       JPH::EMotionType::Dynamic, layer);
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride = mass_of(parameters);
    settings.mLinearDamping = settings.mAngularDamping = 0;
    settings.mAllowSleeping = false;  // Jolt cannot see the wheels, so the host decides.
    settings.mEnhancedInternalEdgeRemoval = true;
    settings.mMotionQuality =
        JPH::EMotionQuality::LinearCast;  // At a low rate a step is longer than a wall is thick.
    settings.mFriction = 0.4f;
    JPH::Body* body = bodies.CreateBody(settings);
    if (body == nullptr) throw Error("the Jolt world has no room for another body");
    bodies.AddBody(body->GetID(), JPH::EActivation::Activate);
    return *body;
}

void reshape_body(JPH::PhysicsSystem& physics, JPH::Body& body, GivenShape& given,
                  const BodyParameters& parameters) {
    const JPH::Vec3 old_center = body.GetShape()->GetCenterOfMass();
    const JPH::Vec3 center_change = to_jolt(parameters.center_of_mass - given.parameters.center_of_mass);
    const bool is_given = body.GetShape() == given.shape, same_center = center_change == JPH::Vec3::sZero();
    JPH::RefConst<JPH::Shape> shape = body.GetShape();
    if (is_given && !given.wraps_games_shape) {
        const bool same_box = to_jolt(parameters.box_center) == to_jolt(given.parameters.box_center) &&
                              to_jolt(parameters.box_half_size) == to_jolt(given.parameters.box_half_size);
        if (!same_center || !same_box) shape = given.shape = shape_of(parameters);
    } else if (!same_center) {
        const JPH::Shape* games =
            is_given ? static_cast<const JPH::DecoratedShape*>(shape.GetPtr())->GetInnerShape()
                     : shape.GetPtr();
        shape = given.shape =
            new JPH::OffsetCenterOfMassShape(games, old_center + center_change - games->GetCenterOfMass());
        given.wraps_games_shape = true;
    }
    given.parameters = parameters;

    JPH::BodyInterface& bodies = physics.GetBodyInterfaceNoLock();
    bodies.SetShape(body.GetID(), shape, false, JPH::EActivation::DontActivate);
    JPH::MotionProperties& motion = *body.GetMotionProperties();
    motion.SetMassProperties(motion.GetAllowedDOFs(), mass_of(parameters));

    const JPH::Vec3 moved = shape->GetCenterOfMass() - old_center;
    if (moved == JPH::Vec3::sZero()) return;
    body.SetLinearVelocityClamped(body.GetLinearVelocity() +
                                  body.GetAngularVelocity().Cross(body.GetRotation() * moved));
    for (const auto& joint : physics.GetConstraints()) joint->NotifyShapeChanged(body.GetID(), moved);
}

bool has_pose(const JPH::Body& body, const BodyState& state) {
    return body.GetCenterOfMassPosition() == to_jolt(state.center_of_mass) &&
           body.GetRotation() == to_jolt(state.rotation);
}

BodyState state_of(const JPH::Body& body) {
    return {point_from_jolt(body.GetCenterOfMassPosition()), from_jolt(body.GetRotation()),
            from_jolt(body.GetLinearVelocity()), from_jolt(body.GetAngularVelocity())};
}

void place_body(JPH::BodyInterface& bodies, JPH::Body& body, const BodyState& state) {
    body.SetLinearVelocityClamped(to_jolt(state.velocity));
    body.SetAngularVelocityClamped(to_jolt(state.angular_velocity));
    // Placing it would start Jolt's count to sleep afresh, which a rolled-back world must not.
    if (has_pose(body, state)) return;
    const JPH::RVec3 center = to_jolt(state.center_of_mass);
    const JPH::Quat rotation = to_jolt(state.rotation);
    bodies.SetPositionAndRotation(body.GetID(), center - rotation * body.GetShape()->GetCenterOfMass(),
                                  rotation, JPH::EActivation::DontActivate);
    // Jolt takes the origin and adds the centre of mass back, which rounds.
    for (int pass = 0; pass < 2; ++pass)
        body.AddPositionStep(JPH::Vec3(center - body.GetCenterOfMassPosition()));
    body.CalculateWorldSpaceBoundsInternal();
}

void change_velocity(JPH::Body& body, const VelocityChange& change) {
    body.SetLinearVelocityClamped(body.GetLinearVelocity() + to_jolt(change.linear));
    body.SetAngularVelocityClamped(body.GetAngularVelocity() + to_jolt(change.angular));
}

}  // namespace chicane::detail
