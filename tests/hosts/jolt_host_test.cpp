// What only a real physics world has: edges, walls, other cars, loose and moving ground, joints and sleep.

#include "chicane/jolt_host.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>

#include "chicane/builtin_host.hpp"
#include "chicane/jolt_convert.hpp"
#include "chicane/jolt_world.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

using namespace paper;

double height_of(const CarSnapshot& car) {
    return car.pose.position.y;
}

class JoltScenario : public testing::TestWithParam<int>, public Drive {
protected:
    JoltScenario() {
        host = HostKind::jolt;
        scenario.rate_hz = GetParam();
    }
};

INSTANTIATE_TEST_SUITE_P(Hz, JoltScenario, testing::Values(20, 60, 240), testing::PrintToStringParamName());

TEST_P(JoltScenario, ARoundWheelBridgesAGapThatARayFallsInto) {
    scenario.boxes = {{{0, 0.25f, -3.06f}, {10, 0.5f, 10}}, {{0, 0.25f, 7.06f}, {10, 0.5f, 10}}};
    scenario.start = {.height = 0.5f, .speed = 0.8f};
    const auto dip = [](const CarSnapshot& s) { return 0.5 + radius - s.wheel[0].pose.position.y; };
    const Log round = run(7);
    EXPECT_LT(round.most(dip), radius - std::sqrt(radius * radius - 0.06 * 0.06) + 0.006);
    EXPECT_GT(round.back().pose.position.z, 4);
    scenario.wheels = ScenarioWheels::ray;
    EXPECT_GT(run(7).most(dip), 0.05);
}

TEST_P(JoltScenario, AKerbIsClimbedAtAnySpeedWithoutALaunch) {
    scenario.boxes = {{{0, 0.05f, 204}, {10, 0.1f, 400}}};
    for (const float speed : {3.0f, 8.0f, 17.0f, 33.0f, 60.0f}) {
        scenario.start.speed = speed;
        const Log log = run(5);
        EXPECT_LT(log.most(height_of), 0.1 + 0.08) << speed;
        EXPECT_NEAR(height_of(log.back()), 0.1, 0.002) << speed;
        const double after = pace(log.back());
        EXPECT_LT(after * after / 2 + g * 0.1 * mass / rolling_mass, 1.0001 * speed * speed / 2) << speed;
        EXPECT_GT(after, 0.6 * speed) << speed;
    }
}

TEST_P(JoltScenario, AWallStopsTheCarAndLaunchesNoWheel) {
    car.body.size = Vec3{1.2f, 1, 2.6f};  // The wheels stick out all round.
    car.body.inertia = Vec3{1400, 1600, 350};
    scenario.boxes = {{{0, 2, 12}, {200, 4, 4}}};
    for (const double heading : {0, 45, 80}) {
        scenario.start = {.position = {0, 7}, .heading_deg = heading, .speed = 6, .gear = 1};
        const Log log = run(5, {{.throttle = 0.5f}});
        EXPECT_LT(log.most([](const CarSnapshot& s) { return s.center_of_mass.z; }), 9.6) << heading;
        EXPECT_LT(log.most(height_of), 0.15) << heading;
        EXPECT_LT(log.back().velocity.z, 0.02) << heading;
    }
}

TEST_P(JoltScenario, AThinWallStopsACarThatWouldPassItInOneStep) {
    car = {.body = {.mass = 150}};
    scenario.start.speed = 70;
    for (const float place : {20.0f, 20.8f, 21.6f, 22.4f}) {
        scenario.boxes = {{{0, 5, place}, {40, 10, 0.3f}}};
        EXPECT_LT(run(1).back().center_of_mass.z, place);
    }
}

TEST_P(JoltScenario, AnAcceleratingDeckCarriesABrakedCarAndRollsUnderAFreeOne) {
    scenario.boxes = {{.center = {0, 0.5f, 0}, .size = {10, 0.2f, 80}, .acceleration = Vec3{0, 0, 1}}};
    scenario.start.height = 0.6f;
    const Log braked = run(6, {{.brake = 1}});
    EXPECT_NEAR(braked.back().pose.position.z - braked.at_time(3).pose.position.z, (36 - 9) / 2.0, 1e-3);
    EXPECT_EQ(braked.most([](const CarSnapshot& s) { return s.wheel[0].skid; }), 0);
    EXPECT_PERCENT(run(6).back().velocity.z, 6 * (1 - mass / rolling_mass), 3);
}

TEST_P(JoltScenario, ASlabRecoilsWithTheCarsMomentum) {
    scenario.boxes = {{.center = {0, 0.1f, 0}, .size = {10, 0.2f, 40}, .mass = 2 * mass}};
    scenario.start.height = 0.2f;
    const CarSnapshot end = run(2, {{.wheel_torque = {0, 0, 300, 300}}}).back();
    EXPECT_GT(end.velocity.z, 3);
    EXPECT_PERCENT(end.wheel[0].hit.ground_velocity.z, -end.velocity.z / 2, 3);
}

class JoltCars : public testing::Test {
protected:
    ~JoltCars() override {
        for (const auto& joint : world.physics().GetConstraints()) world.physics().RemoveConstraint(joint);
    }

    JPH::BodyID add_box(JPH::RVec3Arg center, JPH::Vec3Arg size, JPH::EMotionType motion,
                        float box_mass = 1) {
        JPH::BodyCreationSettings body(new JPH::BoxShape(size / 2, 0.005f), center, JPH::Quat::sIdentity(),
                                       motion, JoltWorld::moving_layer);
        body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        body.mMassPropertiesOverride.mMass = box_mass;
        body.mFriction = 0.8f;
        return world.add(body);
    }

    void run_for(double seconds, const std::function<void()>& each_step = [] {}) {
        for (int step = 0; step < std::lround(seconds / dt); ++step) {
            cars.before_update(dt);
            world.update(dt);
            cars.after_update();
            each_step();
        }
    }

    [[nodiscard]] bool sleeps(CarId car) const { return !world.bodies().IsActive(cars.body_id(car)); }

    /// A 500 kg one-axle trailer on a ball joint behind a car at the origin, both on a slope.
    CarId hitch_trailer(CarId car, const Quat& slope) {
        CarSettings trailer = paper_car();
        trailer.body = {500, Vec3{0, 0.45f, 0.15f}, Vec3{1.5f, 0.6f, 2}, 0.25f};
        trailer.axles.resize(1);
        trailer.axles[0].position = 0;
        const CarId id =
            cars.add(CarModel(trailer), {.pose = {convert<double>(rotate(slope, {0, 0, -4.3f})), slope}});
        JPH::PointConstraintSettings ball;
        ball.mPoint1 = ball.mPoint2 = JPH::RVec3(to_jolt(rotate(slope, {0, 0.4f, -2.1f})));
        world.physics().AddConstraint(
            world.bodies().CreateConstraint(&ball, cars.body_id(car), cars.body_id(id)));
        return id;
    }

    float dt = 1.0f / 60;
    JoltWorld world;
    JoltHost cars{world.physics(), {.layer = JoltWorld::moving_layer}};
    CarModel model{paper_car()};
};

TEST_F(JoltCars, TwoCarsCollideAndKeepTheirMomentum) {
    const JPH::BodyID plane = world.add_plane();
    const CarId behind = cars.add(model, {.velocity = {0, 0, 8}, .gear = 0}),
                ahead = cars.add(model, {.pose = {{0, 0, 10}}, .gear = 0});
    run_for(4);
    const CarSnapshot a = cars.snapshot(behind), b = cars.snapshot(ahead);
    EXPECT_PERCENT(a.speed + b.speed, 8, 1);
    EXPECT_GT(b.speed, 3.9);
    EXPECT_GT(b.pose.position.z - a.pose.position.z, 3.9);
    EXPECT_EQ(a.wheel[0].hit.collider, plane.GetIndexAndSequenceNumber());
}

TEST_F(JoltCars, ATurntableCarriesAParkedCarRound) {
    const JPH::BodyID table = add_box({0, -0.5f, 0}, {40, 1, 40}, JPH::EMotionType::Kinematic);
    world.bodies().SetAngularVelocity(table, {0, 0.4f, 0});
    const CarId car =
        cars.add(model, {.pose = {{10, 0, 0}}, .velocity = {0, 0, -4}, .angular_velocity = {0, 0.4f, 0}});
    cars.set_controls(car, {.brake = 1});
    const auto place_on_table = [&] {
        return world.bodies().GetWorldTransform(table).Inversed() *
               to_jolt(cars.snapshot(car).center_of_mass);
    };
    run_for(5);
    const JPH::RVec3 settled = place_on_table();
    run_for(60);
    EXPECT_LT((place_on_table() - settled).Length(), 0.005);  // In 240 m, with float positions.
    EXPECT_PERCENT(cars.snapshot(car).wheel[0].hit.sideways_force, -mass * 0.4 * 0.4 * 10 / 4, 25);
    EXPECT_EQ(cars.snapshot(car).wheel[0].skid, 0);
}

TEST_F(JoltCars, ALiftRaisesTheCarWithoutSquashingItsSprings) {
    const JPH::BodyID lift = add_box({0, -0.5f, 0}, {10, 1, 10}, JPH::EMotionType::Kinematic);
    const CarId car = cars.add(model);
    run_for(1);
    world.bodies().SetLinearVelocity(lift, {0, 1.5f, 0});
    run_for(4);
    EXPECT_NEAR(height_of(cars.snapshot(car)), 6, 0.002);
    EXPECT_NEAR(cars.snapshot(car).wheel[0].compression, 0.5, 0.01);
}

TEST_F(JoltCars, LightPlanksAreDrivenOverAndParkedOnInPeace) {
    world.bodies().SetFriction(world.add_plane(), 0.8f);
    const auto plank_at = [&](float z) {
        return add_box({0.75f, 0.02f, z}, {0.6f, 0.04f, 0.5f}, JPH::EMotionType::Dynamic, 2);
    };
    const std::array planks{plank_at(3), plank_at(4.1f), plank_at(5.5f)};
    const CarId car = cars.add(model, {.velocity = {0, 0, 4}, .gear = 0});
    float fastest_plank = 0;
    run_for(4, [&] {
        for (const JPH::BodyID plank : planks)
            fastest_plank = std::max(fastest_plank, world.bodies().GetLinearVelocity(plank).Length());
        EXPECT_LT(height_of(cars.snapshot(car)), 0.06);
    });
    EXPECT_GT(cars.snapshot(car).speed, 3);
    EXPECT_LT(fastest_plank, 4);

    const JPH::RVec3 plank = world.bodies().GetPosition(planks[2]);
    cars.teleport(car, {.pose = {{plank.GetX() - track / 2, 0.04, plank.GetZ() + wheelbase / 2}}});
    cars.set_controls(car, {.brake = 1});
    run_for(5);
    const CarSnapshot parked = cars.snapshot(car);
    run_for(10);
    EXPECT_EQ(parked.wheel[2].hit.collider, planks[2].GetIndexAndSequenceNumber());
    EXPECT_LT(distance(parked, cars.snapshot(car)), 0.002);
}

TEST_F(JoltCars, ASpinningWheelThrowsALightPlankBackward) {
    world.bodies().SetFriction(world.add_plane(), 0.01f);
    const JPH::BodyID plank =
        add_box({0.75f, 0.01f, -1.25f}, {0.5f, 0.02f, 0.8f}, JPH::EMotionType::Dynamic, 3);
    const CarId car = cars.add(model, {.pose = {{0, 0.02, 0}}});
    for (const int wheel : {0, 1}) cars.set_wheel_input(car, wheel, {.brake_torque = 1000});
    cars.set_wheel_input(car, 2, {.torque = 600});
    run_for(1.5);
    EXPECT_LT(world.bodies().GetPosition(plank).GetZ(), -1.9);
    EXPECT_LT(world.bodies().GetLinearVelocity(plank).Length(), 15);
}

TEST_F(JoltCars, ATrailerOnAJointIsTowed) {
    world.add_plane();
    const CarId car = cars.add(model, {.gear = 0}), trailer = hitch_trailer(car, {});
    for (const int wheel : {2, 3}) cars.set_wheel_input(car, wheel, {.torque = 300});
    run_for(6);
    const double towed = 500 + 2 * wheel_inertia / (radius * radius);
    EXPECT_PERCENT(cars.snapshot(trailer).speed, 6 * 600 / radius / (rolling_mass + towed), 1);
    for (const int wheel : {2, 3}) cars.set_wheel_input(car, wheel, {});
    cars.set_controls(car, {.steer = 0.25f});
    run_for(8);
    EXPECT_LT(cars.snapshot(car).angular_velocity.y, -0.2);
    EXPECT_PERCENT(cars.snapshot(trailer).angular_velocity.y, cars.snapshot(car).angular_velocity.y, 3);
}

TEST_F(JoltCars, ATrailerParksOnAHillOnTheCarsBrakes) {
    const Quat slope = rotation_about({-1, 0, 0}, 12 * radians_per_degree);
    world.add_plane(to_jolt(rotate(slope, {0, 1, 0})));
    const CarId car = cars.add(model, {.pose = {{}, slope}}), trailer = hitch_trailer(car, slope);
    cars.set_controls(car, {.brake = 1});
    run_for(10);
    const CarSnapshot parked = cars.snapshot(trailer);
    run_for(60);
    EXPECT_LT(distance(parked, cars.snapshot(trailer)), 2e-4);
}

TEST_F(JoltCars, AParkedCarSleepsAndAnswersTheThrottleAtOnce) {
    world.add_plane();
    JoltHost restless(world.physics(), {.layer = JoltWorld::moving_layer, .allow_sleeping = false});
    const CarId car = cars.add(model, {.pose = {{0, 0.05, 0}}});
    run_for(5);
    EXPECT_TRUE(sleeps(car));
    EXPECT_PERCENT(total_load(cars.snapshot(car)), mass * g, 0.2);

    const CarId awake = restless.add(model, {.pose = {{10, 0, 0}}});
    cars.set_controls(car, {.throttle = 1});
    restless.set_controls(awake, {.throttle = 1});
    for (int step = 0; step < 10; ++step) {
        restless.before_update(dt);
        run_for(dt);
        restless.after_update();
        EXPECT_NEAR(cars.snapshot(car).speed, restless.snapshot(awake).speed, 1e-3);
    }
    EXPECT_GT(cars.snapshot(car).speed, 0.1);
}

TEST_F(JoltCars, ASleepingCarAnswersAForceOnItsBody) {
    world.add_plane();
    const CarId car = cars.add(model, {.gear = 0});
    run_for(1);
    ASSERT_TRUE(sleeps(car));
    const auto push = [&] { world.bodies().AddForce(cars.body_id(car), {0, 0, 2000}); };
    push();
    run_for(3, push);
    EXPECT_PERCENT(cars.snapshot(car).speed, 3 * 2000 / rolling_mass, 1);
}

TEST_F(JoltCars, ASleepingCarWakesWhenItsBrakeOrItsGroundGoes) {
    const Quat slope = rotation_about({-1, 0, 0}, 0.1 * radians_per_degree);
    const JPH::BodyID plane = world.add_plane(to_jolt(rotate(slope, {0, 1, 0})));
    const CarId released = cars.add(model, {.pose = {{}, slope}, .gear = 0}),
                dropped = cars.add(model, {.pose = {{10, 0, 0}, slope}});
    for (const CarId car : {released, dropped}) cars.set_controls(car, {.brake = 1});
    run_for(6);
    ASSERT_TRUE(sleeps(released) && sleeps(dropped));
    cars.set_controls(released, {});
    run_for(2);
    EXPECT_PERCENT(cars.snapshot(released).speed,
                   -2 * g * std::sin(0.1 * radians_per_degree) * mass / rolling_mass, 1);
    world.bodies().RemoveBody(plane);
    run_for(1);
    EXPECT_PERCENT(cars.snapshot(dropped).velocity.y, -g, 0.1);
    world.bodies().DestroyBody(plane);
}

TEST_F(JoltCars, OneCarIsRestoredToTheBitWithoutAllocating) {
    world.add_plane();
    const CarId car = cars.add(model);
    std::array<std::byte, 256> bytes{};
    for (const float steer : {0.3f, -0.7f, 0.1f, 1.0f}) {
        cars.set_controls(car, {.throttle = 1, .steer = steer});
        run_for(0.7);
        EXPECT_EQ(allocations_in([&] { cars.save(car, bytes); }), 0);
        run_for(0.5);
        const std::uint64_t first_time = cars.state_hash(car);
        EXPECT_EQ(allocations_in([&] { cars.restore(car, bytes); }), 0);
        run_for(0.5);
        EXPECT_EQ(cars.state_hash(car), first_time);
    }
}

TEST_F(JoltCars, AHeightfieldIsTheSameGroundOnBothHosts) {
    Heightfield hills{{-128, 0, -128}, 4, 64};
    for (int z = 0; z < 64; ++z) {
        for (int x = 0; x < 64; ++x) hills.heights.push_back(0.6f * std::sin(0.7f * x) * std::sin(0.5f * z));
    }
    const JPH::HeightFieldShapeSettings shape(hills.heights.data(), {-128, 0, -128}, {4, 1, 4}, 64);
    world.add_static(shape.Create().Get(), JPH::RVec3::sZero());
    BuiltinHost builtin({hills});
    const Placement start{.pose = {{0, 0.6, 0}}};
    const CarId ours = builtin.add(model, start), theirs = cars.add(model, start);
    builtin.set_controls(ours, {.throttle = 0.3f, .steer = 0.1f});
    cars.set_controls(theirs, {.throttle = 0.3f, .steer = 0.1f});
    run_for(6, [&] { builtin.step(dt); });
    EXPECT_GT(length(cars.snapshot(theirs).pose.position), 20);
    EXPECT_LT(distance(builtin.snapshot(ours), cars.snapshot(theirs)), 0.5);
}

TEST_F(JoltCars, AFullWorldAndCallsOutOfOrderAreErrors) {
    EXPECT_THROW(cars.after_update(), Error);
    cars.before_update(dt);
    EXPECT_THROW(cars.before_update(dt), Error);

    const JoltWorld small(1);
    JoltHost few(small.physics(), {});
    const CarId only = few.add(model);
    EXPECT_CONTAINS(refusal([&] { few.add(model); }), "no room");
    few.remove(only);
    EXPECT_EQ(few.car_count(), 0);
    EXPECT_EQ(small.physics().GetNumBodies(), 0u);
}

}  // namespace
}  // namespace chicane::test
