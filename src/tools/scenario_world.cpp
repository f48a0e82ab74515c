#include "tools/scenario_world.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/StateRecorderImpl.h>

#include "chicane/builtin_host.hpp"
#include "chicane/jolt_convert.hpp"
#include "chicane/jolt_host.hpp"
#include "chicane/jolt_world.hpp"
#include "chicane/vector_math.hpp"

namespace chicane {

namespace {

Vec3 normal_of(const ScenarioGround& ground) {
    const SineCosine slope = sine_cosine(ground.slope_deg * radians_per_degree);
    return convert<float>(Point{0, slope.cosine, -slope.sine});
}

Surface surface_of(const ScenarioSurface& given) {
    constexpr std::array kinds{surfaces::asphalt, surfaces::grass, surfaces::gravel, surfaces::snow,
                               surfaces::ice};
    Surface surface = kinds.at(static_cast<std::size_t>(given.surface));
    surface.grip = given.grip.value_or(surface.grip);
    return surface;
}

class BuiltinScenarioWorld final : public ScenarioWorld {
public:
    explicit BuiltinScenarioWorld(const Scenario& scenario) : host_(ground_of(scenario)) {}

    Host& host() override { return host_; }
    void step(CarId /*car*/, double /*time*/, float dt) override { host_.step(dt); }

private:
    BuiltinHost host_;
};

class JoltScenarioWorld final : public ScenarioWorld {
public:
    explicit JoltScenarioWorld(const Scenario& scenario)
        : ground_(ground_of(scenario)),
          normal_(to_jolt(normal_of(scenario.ground))),
          plane_(world_.add_plane(normal_)),
          host_(world_.physics(),
                {.layer = JoltWorld::moving_layer,
                 .wheel_cast = scenario.wheels == ScenarioWheels::ray ? WheelCast::ray : WheelCast::round,
                 .surface_at = [this](const JPH::Body& body, const JPH::SubShapeID&, JPH::RVec3Arg at) {
                     return body.GetID() == plane_ ? ground_.surface_at(at.GetX(), at.GetZ())
                                                   : ground_.surface;
                 }}) {
        // Jolt takes the root of the product of two frictions.
        world_.bodies().SetFriction(plane_, 0.6f * ground_.surface.grip * ground_.surface.grip);
        for (const ScenarioBox& box : scenario.boxes) add(box);
        keep_plane_under(to_jolt(start_of(scenario).pose.position));
    }

    Host& host() override { return host_; }

    void step(CarId car, double time, float dt) override {
        keep_plane_under(world_.bodies().GetPosition(host_.body_id(car)));
        for (const auto& [deck, acceleration] : decks_) {
            world_.bodies().SetLinearVelocity(deck,
                                              to_jolt(acceleration) * static_cast<float>(time + dt / 2));
        }
        host_.before_update(dt);
        world_.update(dt);
        host_.after_update();
    }

    Saved save() override {
        Saved saved = ScenarioWorld::save();
        JPH::StateRecorderImpl recorder;
        world_.physics().SaveState(recorder);
        saved.engine = recorder.GetData();
        return saved;
    }

    void restore(const Saved& saved) override {
        JPH::StateRecorderImpl recorder;
        recorder.WriteBytes(saved.engine.data(), saved.engine.size());
        world_.physics().RestoreState(recorder);
        ScenarioWorld::restore(saved);
    }

private:
    void add(const ScenarioBox& box) {
        JPH::BodyCreationSettings body(new JPH::BoxShape(to_jolt(box.size) / 2, 0),
                                       JPH::RVec3(to_jolt(box.center)), JPH::Quat::sIdentity(),
                                       JPH::EMotionType::Static, JoltWorld::static_layer);
        body.mFriction = box.mass ? 0 : 0.6f;
        if (box.mass || box.acceleration) {
            body.mMotionType = box.mass ? JPH::EMotionType::Dynamic : JPH::EMotionType::Kinematic;
            body.mObjectLayer = JoltWorld::moving_layer;
            body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
            body.mMassPropertiesOverride.mMass = box.mass.value_or(1);
            body.mLinearDamping = body.mAngularDamping = 0;
            body.mAllowSleeping = false;
        }
        const JPH::BodyID id = world_.add(body);
        if (box.acceleration) decks_.emplace_back(id, *box.acceleration);
    }

    /// Jolt's plane has edges; the scenario's has none.
    void keep_plane_under(JPH::RVec3Arg car) {
        if ((car - world_.bodies().GetPosition(plane_)).Length() < 5000) return;
        world_.bodies().SetPosition(plane_, car - normal_ * JPH::Vec3(car).Dot(normal_),
                                    JPH::EActivation::DontActivate);
    }

    JoltWorld world_;
    Ground ground_;
    JPH::Vec3 normal_;
    JPH::BodyID plane_;
    std::vector<std::pair<JPH::BodyID, Vec3>> decks_;
    JoltHost host_;
};

}  // namespace

std::unique_ptr<ScenarioWorld> ScenarioWorld::create(const Scenario& scenario) {
    if (scenario.host == ScenarioHost::jolt) return std::make_unique<JoltScenarioWorld>(scenario);
    return std::make_unique<BuiltinScenarioWorld>(scenario);
}

ScenarioWorld::Saved ScenarioWorld::save() {
    Saved saved{std::vector<std::byte>(host().saved_size())};
    host().save(saved.cars);
    return saved;
}

Ground ground_of(const Scenario& scenario) {
    Ground ground{Plane{.normal = normal_of(scenario.ground)}, surface_of(scenario.ground)};
    for (const ScenarioPatch& patch : scenario.patches) {
        ground.patches.push_back({patch.min[0], patch.min[1], patch.max[0], patch.max[1], surface_of(patch)});
    }
    return ground;
}

Placement start_of(const Scenario& scenario) {
    const ScenarioStart& start = scenario.start;
    const Vec3 normal = normal_of(scenario.ground);
    const Quat on_plane = rotation_about({-1, 0, 0}, scenario.ground.slope_deg * radians_per_degree) *
                          rotation_about({0, 1, 0}, start.heading_deg * radians_per_degree);
    const Point under{start.position[0], -start.position[1] * normal.z / normal.y, start.position[1]};
    Placement placement{.pose = {under + normal * start.height,
                                 on_plane * rotation_about({0, 0, 1}, start.roll_deg * radians_per_degree)},
                        .velocity = rotate(on_plane, Vec3{start.side_speed, 0, start.speed}),
                        .gear = start.gear};
    if (!start.wheel_spin.empty())
        std::ranges::copy(start.wheel_spin, placement.wheel_spin.emplace().begin());
    return placement;
}

}  // namespace chicane
