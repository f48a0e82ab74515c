#include "support/engine_world.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>

#include "chicane/jolt_convert.hpp"
#include "chicane/vector_math.hpp"
#include "hosts/jolt/car_body.hpp"

namespace chicane::test {

namespace {

class OneHookWorld final : public ScenarioWorld {
public:
    explicit OneHookWorld(const Scenario& scenario) : ground_(ground_of(scenario)) {
        world_.engine.add_plane(to_jolt(std::get<Plane>(ground_.shape).normal));
        world_.surface_at = [this](const Point& point) { return ground_.surface_at(point.x, point.z); };
    }

    Host& host() override { return world_.host(); }

    void step(CarId car, double /*time*/, float dt) override {
        if (!std::exchange(embodied_, true)) world_.embody(car);
        world_.dt = dt;
        world_.step();
    }

private:
    Ground ground_;
    EngineWorld world_{Hosting::one_hook, 60};
    bool embodied_ = false;
};

}  // namespace

std::string name_of(Hosting hosting) {
    return std::array{"round", "ray", "two_hooks", "one_hook"}.at(static_cast<std::size_t>(hosting));
}

EngineWorld::EngineWorld(Hosting hosting, double rate_hz)
    : dt(static_cast<float>(1 / rate_hz)), hosting_(hosting) {
    if (hosting == Hosting::two_hooks || hosting == Hosting::one_hook) {
        host_ = std::make_unique<CustomHost>();
    } else {
        host_ = std::make_unique<JoltHost>(
            engine.physics(),
            JoltHostSettings{.layer = JoltWorld::moving_layer,
                             .wheel_cast = hosting == Hosting::ray ? WheelCast::ray : WheelCast::round});
    }
}

EngineWorld::~EngineWorld() {
    for (const auto& joint : engine.physics().GetConstraints()) engine.physics().RemoveConstraint(joint);
}

JPH::Body& EngineWorld::body(CarId car) const {
    const auto* jolt = dynamic_cast<JoltHost*>(host_.get());
    return *engine.physics().GetBodyLockInterfaceNoLock().TryGetBody(
        jolt != nullptr ? jolt->body_id(car) : cars_.at(car.index).body);
}

void EngineWorld::embody(CarId car) {
    const auto* custom = dynamic_cast<CustomHost*>(host_.get());
    if (custom == nullptr) return;
    const BodyState start = custom->body(car);
    const CarModel model = custom->model(car);
    const BodySettings& given = model.settings().body;
    const JPH::Vec3 half_size = to_jolt(*given.size) / 2,
                    from_box = to_jolt(*given.center_of_mass - model.box_center());
    JPH::BodyCreationSettings settings(
        new JPH::OffsetCenterOfMassShape(new JPH::BoxShape(half_size, 0.2f * half_size.ReduceMin()),
                                         from_box),
        JPH::RVec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, JoltWorld::moving_layer);
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride = {given.mass, JPH::Mat44::sScale(to_jolt(*given.inertia))};
    settings.mLinearDamping = settings.mAngularDamping = 0;
    settings.mAllowSleeping = false;
    settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
    settings.mEnhancedInternalEdgeRemoval = true;
    cars_.push_back({car, engine.add(settings)});
    detail::place_body(bodies(), body(car), start);
}

CarId EngineWorld::add(const CarModel& model, const Placement& placement) {
    const CarId car = host_->add(model, placement);
    embody(car);
    return car;
}

void EngineWorld::cast_wheels(CustomHost& host, Hosted& car) const {
    const JPH::PhysicsSystem& physics = engine.physics();
    for (int wheel = 0; wheel < host.model(car.car).wheel_count(); ++wheel) {
        const WheelProbe probe = host.probe(car.car, wheel, dt);
        const JPH::RRayCast ray(to_jolt(probe.hub), to_jolt(probe.down * (probe.sweep + probe.radius)));
        JPH::RayCastResult hit;
        std::optional<Contact> contact;
        car.treads[wheel] = {};
        if (physics.GetNarrowPhaseQuery().CastRay(ray, hit, {}, {}, JPH::IgnoreSingleBodyFilter(car.body))) {
            const JPH::Body& ground = *physics.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID);
            const JPH::RVec3 point = ray.GetPointOnRay(hit.mFraction);
            contact = {point_from_jolt(point),
                       from_jolt(ground.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point)),
                       from_jolt(ground.GetPointVelocity(point)),
                       surface_at ? surface_at(point_from_jolt(point)) : Surface{}};
            if (!ground.IsStatic())
                car.treads[wheel] = {hit.mBodyID, ground.GetRotation().InverseRotate(
                                                      point - ground.GetCenterOfMassPosition())};
        }
        host.set_contact(car.car, wheel, contact);
    }
}

void EngineWorld::step_custom(CustomHost& host) {
    const auto for_each_tread = [&](const Hosted& car, const auto& act) {
        for (int wheel = 0; wheel < max_wheels; ++wheel) {
            const auto& [ground, place] = car.treads[wheel];
            if (ground.IsInvalid()) continue;
            act(wheel, ground, bodies().GetCenterOfMassPosition(ground),
                bodies().GetRotation(ground) * place);
        }
    };
    host.set_gravity(from_jolt(engine.physics().GetGravity()));
    for (Hosted& car : cars_) {
        host.set_body(car.car, detail::state_of(body(car.car)));
        cast_wheels(host, car);
    }
    host.step(dt);
    for (const Hosted& car : cars_) {
        const Push push = host.push(car.car);
        if (hosting_ == Hosting::two_hooks) {
            detail::change_velocity(body(car.car), push.before);
        } else {
            bodies().AddImpulse(car.body, to_jolt(push.impulse));
            bodies().AddAngularImpulse(car.body, to_jolt(push.angular_impulse));
        }
        for_each_tread(car, [&](int wheel, JPH::BodyID ground, JPH::RVec3 center, JPH::Vec3 arm) {
            bodies().AddImpulse(ground, to_jolt(push.ground_impulse[wheel]), center + arm);
        });
    }
    engine.update(dt, collision_steps);
    for (const Hosted& car : cars_) {
        for_each_tread(car, [&](int wheel, JPH::BodyID, JPH::RVec3 center, JPH::Vec3 arm) {
            host.move_contact(car.car, wheel, point_from_jolt(center) + from_jolt(arm));
        });
        if (hosting_ == Hosting::two_hooks) detail::change_velocity(body(car.car), host.push(car.car).after);
        host.set_body(car.car, detail::state_of(body(car.car)));
    }
}

void EngineWorld::step() {
    auto* jolt = dynamic_cast<JoltHost*>(host_.get());
    if (jolt == nullptr) return step_custom(static_cast<CustomHost&>(*host_));
    jolt->before_update(dt);
    engine.update(dt, collision_steps);
    jolt->after_update();
}

void EngineWorld::run(double seconds, const std::function<void()>& each) {
    for (long i = std::lround(seconds / dt); i > 0; --i) {
        step();
        each();
    }
}

void EngineWorld::add_arc(float radius, float from, float to) const {
    constexpr int facets = 1024;
    const auto point = [&](int i, float x) {
        const float angle = std::lerp(from, to, static_cast<float>(i) / facets);
        return JPH::Vec3(x, radius - radius * std::cos(angle), radius * std::sin(angle));
    };
    JPH::TriangleList triangles;
    for (int i = 0; i < facets; ++i) {
        triangles.emplace_back(point(i, -30), point(i + 1, -30), point(i + 1, 30));
        triangles.emplace_back(point(i, -30), point(i + 1, 30), point(i, 30));
    }
    engine.add_static(JPH::MeshShapeSettings(triangles).Create().Get(), JPH::RVec3::sZero());
}

JPH::BodyID EngineWorld::add_box(JPH::Vec3Arg center, JPH::Vec3Arg size, float mass,
                                 JPH::EAllowedDOFs freedom) const {
    const JPH::Shape* shape = new JPH::BoxShape(size / 2, 0);
    if (mass == 0) return engine.add_static(shape, center);
    JPH::BodyCreationSettings box(shape, center, JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic,
                                  JoltWorld::moving_layer);
    box.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    box.mMassPropertiesOverride.mMass = mass;
    box.mLinearDamping = box.mAngularDamping = 0;
    box.mAllowSleeping = false;
    box.mAllowedDOFs = freedom;
    return engine.add(box);
}

std::unique_ptr<ScenarioWorld> one_hook_world(const Scenario& scenario) {
    return std::make_unique<OneHookWorld>(scenario);
}

}  // namespace chicane::test
