// Mechanics in an engine that owns the body: on curves, carriers and kerbs, in landings and in other gravity.

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include "chicane/car_file.hpp"
#include "chicane/jolt_convert.hpp"
#include "support/drive.hpp"
#include "support/engine_world.hpp"

namespace chicane::test {
namespace {

using namespace paper;

class InAnEngine : public testing::TestWithParam<std::tuple<Hosting, int>> {
protected:
    static Hosting hosting() { return std::get<0>(GetParam()); }
    static int rate() { return std::get<1>(GetParam()); }

    static CarModel with_clearance(float clearance) {
        CarSettings car = paper_car();
        car.body.ground_clearance = clearance;
        return CarModel(car);
    }

    [[nodiscard]] CarSnapshot now(CarId car) const { return world.host().snapshot(car); }

    /// The speed that a car would have with its centre of mass at the height that it has on level ground.
    [[nodiscard]] double speed_at_the_bottom(CarId car) const {
        return std::sqrt(std::pow(pace(now(car)), 2) + 2 * g * (now(car).center_of_mass.y - height));
    }

    /// How far a car has moved on a deck since the first call.
    double slid(CarId car, JPH::BodyID deck) {
        const JPH::Vec3 place =
            world.bodies().GetWorldTransform(deck).Inversed() * world.body(car).GetCenterOfMassPosition();
        if (!first_place_) first_place_ = place;
        return (place - *first_place_).Length();
    }

    EngineWorld world{hosting(), static_cast<double>(rate())};

private:
    std::optional<JPH::Vec3> first_place_;
};

INSTANTIATE_TEST_SUITE_P(, InAnEngine,
                         testing::Combine(testing::ValuesIn(all_hostings), testing::Values(20, 60, 240)),
                         [](const auto& given) {
                             return name_of(std::get<0>(given.param)) + "_" +
                                    std::to_string(std::get<1>(given.param));
                         });

TEST_P(InAnEngine, ALosslessCarRocksInABowlAndNeverGains) {
    world.add_arc(15, -1.3f, 1.3f);
    const CarId car =
        world.add(with_clearance(0.35f), {.pose = {{0, 0.05, 0}}, .velocity = {0, 0, 10}, .gear = 0});
    double top = 0;
    world.run(50);
    world.run(10, [&] { top = std::max(top, pace(now(car))); });
    EXPECT_LT(top, 10);
    EXPECT_GT(top, 9);
}

TEST_P(InAnEngine, FourLapsOfARingGiveNoSpeed) {
    world.add_arc(8, 0, 2 * pi);
    const CarId car = world.add(
        with_clearance(0.7f),
        {.pose = {{0, 0.1, 0}}, .velocity = {0, 0, 24}, .angular_velocity = {-24 / 7.5f, 0, 0}, .gear = 0});
    double most = 0, highest = 0;
    world.run(10, [&] { most = std::max(most, speed_at_the_bottom(car)); });
    world.run(3, [&] { highest = std::max(highest, now(car).center_of_mass.y); });
    EXPECT_LT(most, 24 * 1.01);  // The wheels hand back some of their spin on the way up.
    // One impulse a step damps the bounce, and so takes energy where the load changes.
    if (hosting() != Hosting::one_hook || rate() >= 60) {
        EXPECT_GT(highest, 15);
    }
}

TEST_P(InAnEngine, TheStrutsCarryACarRoundALoopAtSixteenG) {
    world.add_box({0, -1.001f, -100}, {20, 2, 200});
    world.add_arc(8, 0, 1.3f * pi);
    const CarId car =
        world.add(with_clearance(0.7f), {.pose = {{0, 0, -20}}, .velocity = {0, 0, 36}, .gear = 0});
    for (int step = 0; step < 3 * rate() && now(car).velocity.y > -5; ++step) world.step();
    EXPECT_GT(now(car).center_of_mass.y, 14);
    EXPECT_LT(speed_at_the_bottom(car), 36);
    EXPECT_GT(speed_at_the_bottom(car), (hosting() == Hosting::one_hook && rate() < 60 ? 0.92 : 0.95) * 36);
}

TEST_P(InAnEngine, ADeckThatSpeedsUpAndTurnsCarriesABrakedCar) {
    constexpr float deck_mass = 2e5f;
    using enum JPH::EAllowedDOFs;
    const JPH::BodyID deck =
        world.add_box({0, -0.5f, 0}, {40, 1, 40}, deck_mass, TranslationX | TranslationZ | RotationY);
    CarSettings settings = paper_car();
    settings.assists.abs = 1;
    const CarId car = world.add(CarModel(settings), {.pose = {{2, 0, 3}}, .gear = 0});
    world.host().set_controls(car, {.brake = 1});
    world.run(2);
    slid(car, deck);
    world.run(10, [&] { world.bodies().AddForce(deck, {0, 0, 2 * deck_mass}); });
    world.run(4);
    EXPECT_LT(slid(car, deck), 0.005);
    EXPECT_PERCENT(now(car).velocity.z, 20, 1);
    EXPECT_NEAR(now(car).speed_kmh, 0, 0.01);

    // Through 70 degrees, at up to 0.4 g.
    float time = 0;
    world.run(10, [&] {
        const JPH::Vec3 spin(0, 0.2f * std::sin(pi * (time += world.dt) / 10), 0);
        world.bodies().SetAngularVelocity(deck, spin);
        world.bodies().AddForce(deck, spin.Cross(world.bodies().GetLinearVelocity(deck)) * deck_mass);
    });
    world.run(4);
    EXPECT_LT(slid(car, deck), 0.005);
}

TEST_P(InAnEngine, AHardLandingNeitherThrowsACarBackNorOver) {
    world.add_box({0, -5, 0}, {2000, 10, 2000});
    std::vector<CarId> cars;
    for (const char* name : {"sports", "hatchback", "truck", "kart"}) {
        for (const double drop : {3.0, 15.0, 31.0, 100.0}) {
            for (const float speed : {0.0f, 30.0f}) {
                const Point start{20.0 * static_cast<double>(cars.size()), drop, 0};
                cars.push_back(world.add(CarModel(load_car(name)),
                                         {.pose = {start}, .velocity = {0, 0, speed}, .gear = 0}));
            }
        }
    }
    std::vector<bool> landed(cars.size());
    world.run(8, [&] {
        for (const CarId car : cars) {
            const CarSnapshot seen = now(car);
            landed[car.index] = landed[car.index] || seen.velocity.y >= 0;
            ASSERT_TRUE(!landed[car.index] || seen.pose.position.y < 0.5) << "car " << car.index;
        }
    });
    for (const CarId car : cars) {
        EXPECT_TRUE(landed[car.index]);
        EXPECT_GT(basis_of(now(car).pose.rotation).up.y, 0.99) << "car " << car.index;
    }
}

TEST_P(InAnEngine, AFallingCarIsTurnedAndPushedByNothing) {
    CarSettings settings = paper_car();
    settings.axles[0].suspension.target = 0.1f;  // Its springs are pressed at full droop.
    const CarId car = world.add(CarModel(settings), {.velocity = {1, 0, 2}, .gear = 0});
    world.run(1);
    EXPECT_LT(length(now(car).angular_velocity), 1e-5);
    EXPECT_LT(length(now(car).velocity - Vec3{1, -9.81f, 2}), 1e-3);
}

TEST_P(InAnEngine, AKerbIsPaidForWhereverTheStepsFall) {
    world.add_box({0, -1, 0}, {400, 2, 1000});
    world.add_box({0, 0.05f, 210}, {400, 0.1f, 400});
    std::vector<std::pair<CarId, float>> cars;
    for (const float speed : {4.0f, 17.0f, 33.0f}) {
        for (const double start : {4.0, 4.13, 4.31}) {
            const Point place{10.0 * static_cast<double>(cars.size()), 0, start};
            cars.emplace_back(
                world.add(CarModel(paper_car()), {.pose = {place}, .velocity = {0, 0, speed}, .gear = 0}),
                speed);
        }
    }
    world.run(5);
    for (const auto& [car, speed] : cars) {
        EXPECT_NEAR(now(car).pose.position.y, 0.1, 0.002);
        EXPECT_LT(rolling_mass * std::pow(pace(now(car)), 2) / 2 + mass * g * 0.1,
                  rolling_mass * speed * speed / 2)
            << speed;
    }
}

TEST_P(InAnEngine, ACarSetForTheMoonStandsAndStopsThereAsMechanicsSays) {
    constexpr float moon = 1.62f;
    world.engine.physics().SetGravity({0, -moon, 0});
    world.engine.add_plane();
    CarSettings settings = paper_car();
    settings.body.gravity = moon;
    for (AxleSettings& axle : settings.axles) axle.brake_torque.reset();
    const CarId car = world.add(CarModel(settings), {.velocity = {0, 0, 10}, .gear = 0});
    world.run(2);
    EXPECT_NEAR(now(car).pose.position.y, 0, 0.001);
    EXPECT_PERCENT(total_load(now(car)), mass * moon, 0.5);

    // Half the pedal locks no wheel, as on Earth.
    world.host().set_controls(car, {.brake = 0.5f});
    world.run(4, [&] { ASSERT_EQ(now(car).wheel[0].skid + now(car).wheel[2].skid, 0); });
    EXPECT_PERCENT(10 - now(car).speed, 4 * 0.5 * grip * moon, 10);
}

TEST_P(InAnEngine, AShiftOfTheOriginLeavesNoTrace) {
    const Quat slope = rotation_about({-1, 0, 0}, 15 * radians_per_degree);
    const JPH::BodyID ground = world.engine.add_plane(to_jolt(rotate(slope, {0, 1, 0})));
    const CarId parked = world.add(CarModel(paper_car()), {.pose = {{}, slope}});
    world.host().set_controls(parked, {.brake = 1});
    world.run(6);
    const CarSnapshot before = now(parked);

    const auto move_back = [&](JPH::BodyID body) {
        world.bodies().SetPosition(body, world.bodies().GetPosition(body) - JPH::Vec3(4, 0, -8),
                                   JPH::EActivation::DontActivate);
    };
    move_back(ground);
    if (hosting() != Hosting::round)
        move_back(world.body(parked).GetID());  // The Jolt host takes it either way.
    world.host().shift_origin({4, 0, -8});
    world.run(2, [&] {
        ASSERT_LT(pace(now(parked)), 1e-3);
        ASSERT_LT(length(now(parked).center_of_mass + now(parked).origin - before.center_of_mass), 1e-4);
        ASSERT_TRUE(now(parked).wheel[0].grounded);
    });
}

TEST(OnAPlanet, ACarWithItsOwnGravityDrivesRoundIt) {
    constexpr float planet = 60, speed = 12;
    EngineWorld world(Hosting::round, 60);
    world.engine.add_static(new JPH::SphereShape(planet), JPH::RVec3::sZero());
    const CarId car = world.add(CarModel(paper_car()), {.pose = {{0, planet, 0}},
                                                        .velocity = {0, 0, speed},
                                                        .angular_velocity = {speed / planet, 0, 0},
                                                        .gear = 0});
    // Where the car will be in the middle of the step.
    const auto pull = [&] {
        const CarSnapshot now = world.host().snapshot(car);
        const Vec3 outward = convert<float>(now.center_of_mass) + now.velocity * (world.dt / 2);
        world.host().set_car_gravity(car, normalized(outward) * -9.81f);
    };
    pull();
    world.run(std::numbers::pi * planet / speed, pull);
    const CarSnapshot end = world.host().snapshot(car);
    EXPECT_NEAR(end.pose.position.y, -planet, 0.2);
    EXPECT_PERCENT(end.speed, speed, 1);
    EXPECT_PERCENT(total_load(end), mass * (g - speed * speed / planet), 2);
}

TEST(InAZUpWorld, ACarRightsItselfAgainstItsOwnGravity) {
    EngineWorld world(Hosting::round, 60);
    world.engine.add_plane(JPH::Vec3::sAxisZ());
    CarSettings settings = paper_car();
    settings.assists.self_righting = 1;
    const Quat upright = rotation_about({1, 0, 0}, pi / 2);
    const CarId car =
        world.add(CarModel(settings), {.pose = {{0, 0, 1.3}, upright * rotation_about({0, 0, 1}, pi)}});
    world.host().set_car_gravity(car, Vec3{0, 0, -9.81f});
    world.run(8);
    EXPECT_GT(basis_of(world.host().snapshot(car).pose.rotation).up.z, 0.999);
    EXPECT_NEAR(world.host().snapshot(car).pose.position.z, 0, 0.002);
}

}  // namespace
}  // namespace chicane::test
