// Handles, changes while driving, bad input, and the built-in ground.

#include "chicane/builtin_host.hpp"
#include "chicane/custom_host.hpp"
#include "support/drive.hpp"
#include "tools/scenario_world.hpp"

namespace chicane::test {
namespace {

using namespace paper;

constexpr float dt = 1.0f / 60;

void run_for(BuiltinHost& host, double seconds) {
    for (int step = 0; step < seconds / dt; ++step) host.step(dt);
}

/// A scenario's world, driven through the host's own interface.
class Changes : public testing::TestWithParam<HostKind> {
protected:
    void run_for(double seconds) {
        for (int step = 0; step < seconds / dt; ++step) world->step(car, 0, dt);
    }

    std::unique_ptr<ScenarioWorld> world = ScenarioWorld::create(
        {.host = GetParam() == HostKind::jolt ? ScenarioHost::jolt : ScenarioHost::builtin});
    Host& host = world->host();
    CarSettings settings = paper_car();
    CarId car = host.add(CarModel(settings), {.gear = 0});
};

INSTANTIATE_TEST_SUITE_P(, Changes, testing::Values(HostKind::builtin, HostKind::jolt), name_of_host);

TEST_P(Changes, AStaleHandleIsAnErrorEvenAfterItsPlaceIsTaken) {
    const CarId stale = host.add(CarModel(), {.pose = {{20, 0, 0}}});
    host.remove(stale);
    const CarId heir = host.add(CarModel(), {.pose = {{20, 0, 0}}});
    EXPECT_EQ(heir.index, stale.index);
    for (const CarId bad : {stale, CarId{}, CarId{99, 1}}) {
        EXPECT_FALSE(host.contains(bad));
        EXPECT_THROW(host.set_controls(bad, {}), Error);
        EXPECT_THROW(host.set_wheel_input(bad, 0, {}), Error);
        EXPECT_THROW(static_cast<void>(host.snapshot(bad)), Error);
        EXPECT_THROW(host.teleport(bad, {}), Error);
        EXPECT_THROW(host.retune(bad, CarModel()), Error);
        EXPECT_THROW(host.remove(bad), Error);
    }
    EXPECT_THROW(host.set_wheel_input(heir, 4, {}), Error);
    EXPECT_EQ(host.car_count(), 2);
}

TEST_P(Changes, TheCentreOfMassMovesWhileDrivingAndTheBodyDoesNot) {
    host.teleport(car, {.velocity = {0, 0, 10}, .gear = 0});
    run_for(1);
    const CarSnapshot before = host.snapshot(car);
    settings.body.center_of_mass = Vec3{0, 0.3f, 0.5f};
    settings.body.mass = 1.5 * mass;
    host.retune(car, CarModel(settings));
    EXPECT_LT(length(host.snapshot(car).pose.position - before.pose.position), 1e-5);
    run_for(1);
    const CarSnapshot after = host.snapshot(car);
    EXPECT_NEAR(after.pose.position.z - before.pose.position.z, 10, 0.01);
    EXPECT_NEAR(after.pose.position.y, 0, 1e-3);
    EXPECT_PERCENT(2 * after.wheel[0].hit.load, 0.7 * 1.5 * mass * g, 0.5);
}

TEST_P(Changes, ACarCanBeRetunedEveryStep) {
    host.set_wheel_input(car, 2, {.torque = 200});
    host.set_wheel_input(car, 3, {.torque = 200});
    for (int step = 0; step < 180; ++step) {
        settings.axles[0].anti_roll = 100.0f * step;
        host.retune(car, CarModel(settings));
        world->step(car, 0, dt);
    }
    EXPECT_PERCENT(host.snapshot(car).speed, 3 * 400 / radius / rolling_mass, 0.5);
    settings.single_wheels.resize(1);
    EXPECT_CONTAINS(refusal([&] { host.retune(car, CarModel(settings)); }), "number of wheels");
}

TEST_P(Changes, ARetuneToFewerGearsKeepsTheCarInGear) {
    host.teleport(car, {.velocity = {0, 0, 25}, .gear = 4});
    settings.gearbox.ratios = {2, 1.2f};
    host.retune(car, CarModel(settings));
    run_for(1);
    EXPECT_EQ(host.snapshot(car).gear, 2);
}

TEST_P(Changes, ATeleportLeavesNothingBehind) {
    host.set_controls(car, {.throttle = 1, .steer = 1, .gear = 1});
    run_for(3);
    host.set_controls(car, {});
    host.teleport(car, {.pose = {{300, 0, -200}, rotation_about({0, 1, 0}, 2)}});
    const CarSnapshot placed = host.snapshot(car);
    run_for(2);
    EXPECT_EQ(placed.teleports, 1u);
    EXPECT_TRUE(placed.wheel[0].grounded);
    EXPECT_LT(distance(placed, host.snapshot(car)), 1e-3);
}

TEST_P(Changes, AWheelsGripIsAnInput) {
    host.teleport(car, {.velocity = {0, 0, 20}, .gear = 0});
    for (int wheel = 0; wheel < 4; ++wheel)
        host.set_wheel_input(car, wheel, {.brake_torque = 1e4f, .grip = 0.4f});
    run_for(2);
    EXPECT_PERCENT(20 - host.snapshot(car).speed, 2 * 0.4 * sliding_grip * g, 2);
}

TEST_P(Changes, BadControlsAreCleanedAndBadStepsAndPlacesRefused) {
    host.set_controls(
        car, {.throttle = NAN, .brake = -3, .handbrake = INFINITY, .steer = -9, .clutch = NAN, .gear = 1000});
    host.set_wheel_input(car, 0, {NAN, NAN, NAN, NAN});
    host.set_wheel_input(car, 1, {0, INFINITY, -INFINITY, INFINITY});
    run_for(1);
    const CarSnapshot now = host.snapshot(car);
    EXPECT_EQ(std::tuple(now.throttle, now.brake, now.handbrake, now.steer), std::tuple(0, 0, 1, -1));
    EXPECT_LT(pace(now), 1e-3);

    const std::uint64_t hash = host.state_hash(car);
    for (const float bad : {NAN, -dt, 1.0f, INFINITY})
        EXPECT_CONTAINS(refusal([&] { world->step(car, 0, bad); }), "time step");
    EXPECT_THROW(host.teleport(car, {.pose = {{NAN, 0, 0}}}), Error);
    EXPECT_THROW(host.teleport(car, {.pose = {{}, {0, 0, 0, 0}}}), Error);
    EXPECT_THROW(host.add(CarModel(), {.velocity = {0, 0, INFINITY}}), Error);
    world->step(car, 0, 0);
    EXPECT_EQ(host.state_hash(car), hash);
    EXPECT_EQ(host.car_count(), 1);
}

TEST(CustomHost, ABadContactIsNoContactAndLeavesTheNeighbourAlone) {
    CustomHost host;
    const CarModel model(paper_car());
    const CarId poisoned = host.add(model), neighbour = host.add(model);
    const std::array<Contact, 4> bad{
        {{.point = {0, NAN, 0}}, {.normal = {}}, {.velocity = {INFINITY, 0, 0}}, {.normal = {0, -1, 0}}}};
    for (int wheel = 0; wheel < 4; ++wheel) {
        host.set_contact(poisoned, wheel, bad[wheel]);
        host.set_contact(neighbour, wheel,
                         Contact{.normal = {0, 7, 0}, .surface = {.grip = NAN}, .collider = 42});
    }
    EXPECT_THROW(host.set_body(poisoned, {.velocity = {NAN, 0, 0}}), Error);
    host.step(dt);
    EXPECT_LT(length(host.push(poisoned).impulse), 1e-3);
    EXPECT_PERCENT(host.push(neighbour).impulse.y, mass * g * dt, 0.01);
    EXPECT_PERCENT(host.push(neighbour).ground_impulse[3].y, -mass * g * dt / 4, 0.01);
    EXPECT_EQ(host.snapshot(neighbour).wheel[0].hit.collider, 42u);
}

TEST(BuiltinGround, ACarDrivesTheSameAThousandKilometresOut) {
    BuiltinHost host;
    const CarModel model(paper_car());
    const Point far{1e6, 0, -1e6};
    const CarId here = host.add(model), there = host.add(model, {.pose = {far}});
    for (const CarId car : {here, there}) host.set_controls(car, {.throttle = 0.2f, .steer = 0.3f});
    run_for(host, 10);
    EXPECT_LT(length(host.snapshot(there).pose.position - far - host.snapshot(here).pose.position), 1e-6);
}

TEST(BuiltinGround, ACarCoastingThroughAValleyKeepsItsEnergy) {
    Heightfield valley{{-10, 5, -100}, 1, 21};
    for (int z = -100; z <= 100; ++z) valley.heights.insert(valley.heights.end(), 21, z * z / 1000.0f);
    BuiltinHost host({valley});
    const CarId car =
        host.add(CarModel(paper_car()),
                 {.pose = {{0, 5 + 3.6, -60}, rotation_about({1, 0, 0}, std::atan(0.12))}, .gear = 0});
    double fastest = 0, farthest = 0;
    for (int step = 0; step < 26 / dt; ++step) {
        host.step(dt);
        fastest = std::max(fastest, pace(host.snapshot(car)));
        farthest = std::max(farthest, host.snapshot(car).pose.position.z);
    }
    EXPECT_PERCENT(fastest, std::sqrt(2 * g * 3.6 * mass / rolling_mass), 0.5);
    EXPECT_PERCENT(farthest, 60, 1);
}

TEST(BuiltinGround, AHeightfieldGoesOnLevelPastItsEdgeAndGravityCanChange) {
    BuiltinHost host({Heightfield{{}, 1, 2, {0, 3, 0, 3}}});
    host.set_gravity({0, -12, 0});
    const CarId car = host.add(CarModel(paper_car()), {.pose = {{50, 3, -70}}});
    run_for(host, 4);
    EXPECT_NEAR(host.snapshot(car).pose.position.y, 3 - mass * (12 - g) / (4 * spring), 1e-4);
}

TEST(BuiltinGround, ImpossibleGroundIsRefused) {
    BuiltinHost host;
    EXPECT_THROW(host.set_ground({Plane{.normal = {1, 0, 0}}}), Error);
    EXPECT_THROW(host.set_ground({Heightfield{{}, 1, 2, {0, 0, 0}}}), Error);
    EXPECT_THROW(host.set_ground({Heightfield{{}, 0, 2, {0, 0, 0, 0}}}), Error);
    EXPECT_THROW(host.set_ground({Heightfield{{}, 1, 2, {0, NAN, 0, 0}}}), Error);
    EXPECT_THROW(host.set_gravity({0, NAN, 0}), Error);
}

}  // namespace
}  // namespace chicane::test
