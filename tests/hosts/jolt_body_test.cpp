// What a game does with a car's Jolt body: split steps, gravity factors, joints, its own shapes and sleep.

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/StateRecorderImpl.h>

#include "chicane/jolt_convert.hpp"
#include "support/drive.hpp"
#include "support/engine_world.hpp"

namespace chicane::test {
namespace {

using namespace paper;

class JoltBody : public testing::TestWithParam<int> {
protected:
    [[nodiscard]] CarSnapshot now(CarId car) const { return world.host().snapshot(car); }
    [[nodiscard]] bool sleeps(CarId car) const { return !world.body(car).IsActive(); }

    CarId park(double slope_deg) {
        slope = rotation_about({-1, 0, 0}, slope_deg * radians_per_degree);
        world.engine.add_plane(to_jolt(rotate(slope, {0, 1, 0})));
        const CarId car = world.add(CarModel(paper_car()), {.pose = {{}, slope}, .gear = 0});
        world.host().set_controls(car, {.brake = 1});
        return car;
    }

    /// One axle, with its weight `nose` metres ahead of it.
    CarId add_trailer(float nose) {
        CarSettings trailer = paper_car();
        trailer.body = {500, Vec3{0, 0.45f, nose}, Vec3{1.5f, 0.6f, 2}, 0.25f};
        trailer.axles.resize(1);
        trailer.axles[0].position = 0;
        return world.add(CarModel(trailer),
                         {.pose = {convert<double>(rotate(slope, {0, 0, -4.3f})), slope}, .gear = 0});
    }

    JPH::TwoBodyConstraint* hitch(CarId car, CarId trailer) const {
        JPH::PointConstraintSettings ball;
        ball.mPoint1 = ball.mPoint2 = JPH::RVec3(to_jolt(rotate(slope, {0, 0.4f, -2.1f})));
        JPH::TwoBodyConstraint* joint = ball.Create(world.body(car), world.body(trailer));
        world.engine.physics().AddConstraint(joint);
        return joint;
    }

    EngineWorld world{Hosting::round, static_cast<double>(GetParam())};
    Quat slope;
};

INSTANTIATE_TEST_SUITE_P(Hz, JoltBody, testing::Values(20, 60, 240), testing::PrintToStringParamName());

TEST_P(JoltBody, AParkedCarIsStillAndSleepsInSplitStepsAndOtherGravity) {
    const CarId car = park(20);
    for (const auto& [steps, factor] : {std::pair{2, 1.0f}, {4, 1.0f}, {1, 0.5f}, {3, 1.5f}}) {
        world.collision_steps = steps;
        world.bodies().ActivateBody(world.body(car).GetID());
        world.body(car).GetMotionProperties()->SetGravityFactor(factor);
        world.run(8);
        EXPECT_TRUE(sleeps(car)) << steps << " steps, factor " << factor;
        EXPECT_PERCENT(total_load(now(car)), factor * mass * g * std::cos(20 * radians_per_degree), 0.5);
    }
}

TEST_P(JoltBody, AFallIsTheSameInSplitSteps) {
    world.collision_steps = 3;
    const CarId car = world.add(CarModel(paper_car()));
    world.body(car).GetMotionProperties()->SetGravityFactor(0.5f);
    world.run(2);
    EXPECT_PERCENT(now(car).pose.position.y, -0.5 * g * 2 * 2 / 2, 0.01);
}

TEST_P(JoltBody, ATrailerSleepsWithItsTractorAndWakesWithIt) {
    const CarId car = park(10), trailer = add_trailer(0.15f);
    hitch(car, trailer);
    world.run(15);
    ASSERT_TRUE(sleeps(car) && sleeps(trailer));
    world.run(5, [&] { ASSERT_TRUE(sleeps(car) && sleeps(trailer)); });

    world.host().set_controls(car, {});
    world.run(2);
    const double rolling = rolling_mass + 500 + 2 * wheel_inertia / (radius * radius);
    EXPECT_PERCENT(now(trailer).speed, -2 * g * std::sin(10 * radians_per_degree) * (mass + 500) / rolling,
                   4);
}

TEST_P(JoltBody, ATrailerThatWeighsNothingOnItsHitchSleepsToo) {
    const CarId car = park(0), trailer = add_trailer(0);
    hitch(car, trailer);
    world.run(10);
    EXPECT_TRUE(sleeps(car) && sleeps(trailer));
}

TEST_P(JoltBody, AnUnhitchedTrailerWakesDropsItsNoseAndSleepsAgain) {
    const CarId car = park(0), trailer = add_trailer(0.15f);
    world.host().set_controls(trailer, {.brake = 1});
    JPH::Constraint* joint = hitch(car, trailer);
    world.run(15);
    ASSERT_TRUE(sleeps(trailer));
    world.engine.physics().RemoveConstraint(joint);
    world.run(15);
    // The front of its box, 1 m ahead of the axle, comes down 0.25 m.
    EXPECT_LT(basis_of(now(trailer).pose.rotation).forward.y, -0.2);
    EXPECT_TRUE(sleeps(trailer) && sleeps(car));
}

TEST_P(JoltBody, ATrailerFallsAsleepInTheSameStepAfterARollback) {
    const CarId car = park(5), trailer = add_trailer(0.15f);
    hitch(car, trailer);
    std::vector<std::byte> bytes(world.host().saved_size());
    for (int second = 0; second < 10; ++second) {
        JPH::StateRecorderImpl engine;
        world.engine.physics().SaveState(engine);
        world.host().save(bytes);
        world.run(0.7);
        const std::array first_time{world.host().state_hash(car), world.host().state_hash(trailer)};
        world.engine.physics().RestoreState(engine);
        world.host().restore(bytes);
        world.run(0.7);
        ASSERT_EQ(first_time, (std::array{world.host().state_hash(car), world.host().state_hash(trailer)}))
            << second;
    }
    EXPECT_TRUE(sleeps(trailer));
}

TEST_P(JoltBody, ASleepingCarWakesWhenGravityChanges) {
    const CarId car = park(0);
    world.run(2);
    ASSERT_TRUE(sleeps(car));
    world.host().set_car_gravity(car, Vec3{0, -4, 0});
    world.run(5);
    EXPECT_NEAR(now(car).pose.position.y, mass * (g - 4) / (4 * spring), 0.001);
    world.host().set_car_gravity(car, std::nullopt);
    world.engine.physics().SetGravity({0, -12, 0});
    world.run(5);
    EXPECT_NEAR(now(car).pose.position.y, mass * (g - 12) / (4 * spring), 0.001);
}

TEST_P(JoltBody, MovingEveryBodyUnannouncedDoesNotKickAParkedCar) {
    const CarId car = park(15);
    world.run(6);
    JPH::BodyIDVector all;
    world.engine.physics().GetBodies(all);
    for (const JPH::BodyID body : all)
        world.bodies().SetPosition(body, world.bodies().GetPosition(body) + JPH::Vec3(16, 2, 8),
                                   JPH::EActivation::DontActivate);
    world.run(2, [&] { ASSERT_LT(pace(now(car)), 1e-3); });
    EXPECT_TRUE(now(car).wheel[0].grounded);
}

TEST_P(JoltBody, RetuningKeepsTheGamesShapeItsLockedAxesAndItsJoints) {
    const CarId car = park(0), trailer = add_trailer(0.15f);
    const JPH::RefConst<JPH::Shape> box = new JPH::BoxShape({0.7f, 0.1f, 1.5f}),
                                    own = new JPH::OffsetCenterOfMassShape(box, {0, height, 0});
    JPH::Body& body = world.body(car);
    world.bodies().SetShape(body.GetID(), own, false, JPH::EActivation::Activate);
    const auto freedom = JPH::EAllowedDOFs::All & ~JPH::EAllowedDOFs::RotationY;
    body.GetMotionProperties()->SetMassProperties(freedom, {mass, JPH::Mat44::sScale(1000)});
    const JPH::TwoBodyConstraint* joint = hitch(car, trailer);
    const auto anchor = [&] {
        return body.GetCenterOfMassTransform() * joint->GetConstraintToBody1Matrix().GetTranslation();
    };
    const JPH::RVec3 before = anchor();

    CarSettings settings = paper_car();
    for (const float ahead : {0.0f, 0.7f, -0.3f}) {
        settings.body.center_of_mass->z = ahead;
        world.host().retune(car, CarModel(settings));
        JPH::SubShapeID rest;
        EXPECT_EQ(body.GetShape()->GetLeafShape({}, rest), box);
        EXPECT_NEAR(body.GetCenterOfMassPosition().GetZ(), ahead, 1e-5);
        EXPECT_LT(body.GetPosition().Length(), 1e-5);
        EXPECT_LT((anchor() - before).Length(), 1e-5);
        EXPECT_EQ(body.GetMotionProperties()->GetAllowedDOFs(), freedom);
    }
    EXPECT_EQ(static_cast<const JPH::DecoratedShape*>(body.GetShape())->GetInnerShape(), own);
}

TEST_P(JoltBody, ALorryCarriesACarRoundABend) {
    world.engine.add_plane();
    CarSettings settings = {.body = {12000, Vec3{0, 0.7f, 0}, Vec3{2.6f, 0.4f, 9}, 0.7f}};
    settings.axles.resize(2);
    for (const int axle : {0, 1}) {
        settings.axles[axle].position = axle == 0 ? 3 : -3;
        settings.axles[axle].track = 2.2f;
        settings.axles[axle].wheel.radius = 0.4f;
    }
    const CarId lorry = world.add(CarModel(settings)),
                car = world.add(CarModel(paper_car()), {.pose = {{0, 1.1, 0}}});
    world.host().set_controls(car, {.brake = 1});
    world.host().set_controls(lorry, {.brake = 1});
    const auto place = [&] {
        return world.body(lorry).GetWorldTransform().Inversed() * world.body(car).GetCenterOfMassPosition();
    };
    world.run(5);
    const JPH::Vec3 start = place();
    world.run(30, [&] {
        world.host().set_controls(lorry, {.throttle = now(lorry).speed < 8 ? 0.6f : 0, .steer = 0.25f});
    });
    EXPECT_LT(now(lorry).angular_velocity.y, -0.15);
    world.host().set_controls(lorry, {.brake = 0.15f});
    world.run(12);
    EXPECT_LT((place() - start).Length(), 0.005);
}

TEST_P(JoltBody, ATrailerThatIsUnhitchedAmidRollbacksStillDrops) {
    const CarId car = park(0), trailer = add_trailer(0.15f);
    const JPH::Ref<JPH::Constraint> joint = hitch(car, trailer);
    for (int step = 0; step < 15 * GetParam() && !sleeps(trailer); ++step) world.step();
    ASSERT_TRUE(sleeps(trailer));
    std::vector<std::byte> bytes(world.host().saved_size());
    world.host().save(bytes);
    world.engine.physics().RemoveConstraint(joint);
    world.host().restore(bytes);
    world.run(3);
    EXPECT_LT(basis_of(now(trailer).pose.rotation).forward.y, -0.2);
}

TEST_P(JoltBody, ACarRollsOnWhenWhatItLeansOnIsTakenAway) {
    const CarId below = park(5);
    const CarId car = world.add(CarModel(paper_car()),
                                {.pose = {convert<double>(rotate(slope, {0, 0, 4.02f})), slope}, .gear = 0});
    world.run(15);
    ASSERT_TRUE(sleeps(car));
    world.host().remove(below);
    world.host().shift_origin({8, 0, 0});
    world.run(2);
    EXPECT_PERCENT(now(car).speed, -2 * g * std::sin(5 * radians_per_degree) * mass / rolling_mass, 4);
}

TEST_P(JoltBody, ALoneCarIsRolledBackAcrossItsSleepWithoutJoltsState) {
    const CarId car = park(5);
    std::array<std::byte, 256> bytes{};
    for (int step = 0; step < 6 * GetParam(); ++step) {
        world.host().save(car, bytes);
        world.step();
        const std::pair first_time{sleeps(car), world.host().state_hash(car)};
        world.host().restore(car, bytes);
        world.step();
        ASSERT_EQ(first_time, std::pair(sleeps(car), world.host().state_hash(car))) << step;
    }
    EXPECT_TRUE(sleeps(car));
}

TEST_P(JoltBody, AWinchLetsASleepingCarDown) {
    const CarId car = park(5);
    world.host().set_controls(car, {});
    JPH::DistanceConstraintSettings rope;
    rope.mPoint2 = world.body(car).GetCenterOfMassPosition();
    rope.mPoint1 = rope.mPoint2 + to_jolt(rotate(slope, {0, 0, 5}));
    auto* winch =
        static_cast<JPH::DistanceConstraint*>(rope.Create(JPH::Body::sFixedToWorld, world.body(car)));
    world.engine.physics().AddConstraint(winch);
    world.run(10);
    ASSERT_TRUE(sleeps(car));
    winch->SetDistance(0, 6);
    world.run(10);
    EXPECT_NEAR(length(now(car).pose.position), 1, 0.1);
}

}  // namespace
}  // namespace chicane::test
