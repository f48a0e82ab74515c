#include "hosts/jolt/wheel_cast.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include "hosts/jolt/convert.hpp"
#include "math/vector.hpp"
#include "vehicle/parameters.hpp"

namespace chicane::detail {

namespace {

/// A probe in Jolt's types.
struct Wheel {
    JPH::RVec3 hub;
    JPH::Vec3 up, axle;
    float sweep, radius, width;

    /// How far the kernel's thin disc reaches from the hub toward a plane.
    [[nodiscard]] float reach(JPH::Vec3Arg normal) const { return radius * normal.Cross(axle).Length(); }

    /// How far the hub comes down before the disc touches a plane through `point`.
    [[nodiscard]] float drop_to(JPH::Vec3Arg point, JPH::Vec3Arg normal) const {
        return (-point.Dot(normal) - reach(normal)) / normal.Dot(up);
    }

    /// Where the disc, come down so far, touches. A sweep's own point may be anywhere across the tread.
    [[nodiscard]] JPH::Vec3 touch(float drop, JPH::Vec3Arg normal) const {
        return -up * drop - (normal - axle * normal.Dot(axle)).Normalized() * radius;
    }
};

struct Hit {
    const JPH::Body* body;
    JPH::SubShapeID part;
    JPH::Vec3 point;  ///< From the probe's hub.
    JPH::Vec3 normal;
    float drop;  ///< Of the hub, until the wheel touches.
};

class RideableBodies final : public JPH::BodyFilter {
public:
    explicit RideableBodies(const JPH::Body& car) : car_(car) {}

    [[nodiscard]] bool ShouldCollide(const JPH::BodyID& id) const override { return id != car_.GetID(); }

    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return body.IsRigidBody() && !body.IsSensor() &&
               car_.GetCollisionGroup().CanCollide(body.GetCollisionGroup());
    }

private:
    const JPH::Body& car_;
};

/// Keeps the nearest hit that is ground and not wall. Of equals it keeps the lowest body ID, since the broad
/// phase's order is not repeatable.
template <class Collector>
class NearestGround : public Collector {
public:
    explicit NearestGround(const Wheel& probe) : wheel(probe) {}

    void OnBody(const JPH::Body& next) override { body = &next; }

    std::optional<Hit> nearest;

protected:
    void offer(const Hit& hit, float fraction) {
        if (hit.normal.Dot(wheel.up) <= least_normal_up) return;
        if (nearest &&
            std::pair(nearest->drop, nearest->body->GetID()) <= std::pair(hit.drop, hit.body->GetID()))
            return;
        nearest = hit;
        this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), fraction + 0.01f));
    }

    const Wheel& wheel;
    const JPH::Body* body = nullptr;
};

class RayCollector final : public NearestGround<JPH::CastRayCollector> {
public:
    using NearestGround::NearestGround;

    void AddHit(const JPH::RayCastResult& result) override {
        const JPH::Vec3 point = wheel.up * (-result.mFraction * (wheel.sweep + wheel.radius));
        const JPH::Vec3 normal = body->GetWorldSpaceSurfaceNormal(result.mSubShapeID2, wheel.hub + point);
        offer({body, result.mSubShapeID2, point, normal, wheel.drop_to(point, normal)}, result.mFraction);
    }
};

class ShapeCollector final : public NearestGround<JPH::CastShapeCollector> {
public:
    using NearestGround::NearestGround;

    void AddHit(const JPH::ShapeCastResult& result) override {
        Hit hit{body, result.mSubShapeID2, result.mContactPointOn2,
                -result.mPenetrationAxis.NormalizedOr(wheel.up)};
        // A sweep's normal and distance are only good to a tolerance. On a face the exact plane is known.
        const JPH::Vec3 face = body->GetWorldSpaceSurfaceNormal(hit.part, wheel.hub + hit.point);
        if (face.Dot(hit.normal) > 0.999f) {
            hit.normal = face;
            hit.drop = wheel.drop_to(hit.point, face);
        } else {
            hit.drop = result.mFraction * wheel.sweep - result.mPenetrationDepth / hit.normal.Dot(wheel.up);
        }
        offer(hit, result.mFraction);
    }
};

class Caster {
public:
    Caster(const JPH::PhysicsSystem& physics, const JoltHostSettings& settings, const JPH::Body& car)
        : query_(physics.GetNarrowPhaseQueryNoLock()),
          broad_layers_(physics.GetDefaultBroadPhaseLayerFilter(settings.layer)),
          layers_(physics.GetDefaultLayerFilter(settings.layer)),
          bodies_(car),
          kind_(settings.wheel_cast) {}

    [[nodiscard]] std::optional<Hit> cast(const Wheel& wheel) const {
        return kind_ == WheelCast::ray ? cast_ray(wheel) : cast_cylinder(wheel);
    }

private:
    [[nodiscard]] std::optional<Hit> cast_ray(const Wheel& wheel) const {
        RayCollector collector(wheel);
        query_.CastRay({wheel.hub, wheel.up * -(wheel.sweep + wheel.radius)}, {}, collector, broad_layers_,
                       layers_, bodies_);
        return collector.nearest;
    }

    [[nodiscard]] std::optional<Hit> cast_cylinder(const Wheel& wheel) const {
        const JPH::CylinderShape cylinder(wheel.width / 2, wheel.radius,
                                          0.1f * std::min(wheel.width, wheel.radius));
        cylinder.SetEmbedded();
        const JPH::RMat44 place(JPH::Vec4(wheel.up, 0), JPH::Vec4(wheel.axle, 0),
                                JPH::Vec4(wheel.up.Cross(wheel.axle), 0), wheel.hub);
        JPH::ShapeCastSettings settings;
        settings.mReturnDeepestPoint = true;
        ShapeCollector collector(wheel);
        query_.CastShape({&cylinder, JPH::Vec3::sOne(), place, wheel.up * -wheel.sweep}, settings, wheel.hub,
                         collector, broad_layers_, layers_, bodies_);
        return collector.nearest;
    }

    const JPH::NarrowPhaseQuery& query_;
    JPH::DefaultBroadPhaseLayerFilter broad_layers_;
    JPH::DefaultObjectLayerFilter layers_;
    RideableBodies bodies_;
    WheelCast kind_;
};

/// Over a step a point of a turning body follows a chord, not the tangent.
JPH::Vec3 mean_velocity(const JPH::Body& body, JPH::RVec3Arg point, float dt) {
    if (body.IsStatic()) return JPH::Vec3::sZero();
    const JPH::Vec3 spin = body.GetAngularVelocity(), arm(point - body.GetCenterOfMassPosition());
    const JPH::Vec3 swing = spin.Cross(arm), inward = spin.Cross(swing);
    return body.GetLinearVelocity() + swing + (inward + spin.Cross(inward) * (dt / 3)) * (dt / 2);
}

/// The kernel takes a plane to be endless, so a kerb's edge would be a ramp that throws the car. Where the
/// wheel is about to climb, looks where the step ends and tilts the plane to rise no higher than that.
void limit_the_climb(const Caster& caster, const Wheel& wheel, JPH::Vec3Arg travel, Hit& hit) {
    const JPH::Vec3 level_travel = travel - wheel.up * travel.Dot(wheel.up);
    const float normal_up = hit.normal.Dot(wheel.up);
    const float plane_rise = -level_travel.Dot(hit.normal) / normal_up;
    if (plane_rise < 0.02f || normal_up > 0.998f) return;

    Wheel ahead = wheel;
    const float raised = std::min(plane_rise, wheel.radius);
    ahead.hub += level_travel + wheel.up * raised;
    ahead.sweep += raised;
    const std::optional<Hit> there = caster.cast(ahead);
    const float rise = there ? hit.drop - there->drop + raised : 0;
    if (rise > 0.9f * plane_rise) return;
    const JPH::Vec3 lean = hit.normal - wheel.up * normal_up;
    hit.normal = (lean * (std::max(rise, 0.0f) / plane_rise) + wheel.up * normal_up).Normalized();
}

}  // namespace

std::optional<Contact> find_contact(const JPH::PhysicsSystem& physics, const JoltHostSettings& settings,
                                    const JPH::Body& car, const WheelProbe& probe, float dt) {
    const Wheel wheel{to_jolt(probe.hub), -to_jolt(probe.down), to_jolt(probe.axle),
                      probe.sweep,        probe.radius,         probe.width};
    const Caster caster(physics, settings, car);
    std::optional<Hit> hit = caster.cast(wheel);
    if (!hit) return std::nullopt;

    const auto touch = [&] { return wheel.touch(hit->drop, hit->normal); };
    const JPH::Vec3 travel =
        (car.GetPointVelocity(wheel.hub) - mean_velocity(*hit->body, wheel.hub + touch(), dt)) * dt;
    limit_the_climb(caster, wheel, travel, *hit);

    const JPH::RVec3 point = wheel.hub + touch();
    return Contact{
        .point = point_from_jolt(wheel.hub) + from_jolt(touch()),
        .normal = from_jolt(hit->normal),
        .velocity = from_jolt(mean_velocity(*hit->body, point, dt)),
        .surface = settings.surface_at ? settings.surface_at(*hit->body, hit->part, point) : Surface{},
        .collider = hit->body->GetID().GetIndexAndSequenceNumber()};
}

}  // namespace chicane::detail
