// The batch calls, against snapshots and `interpolate`.

#include "chicane/builtin_host.hpp"
#include "chicane/timing.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"
#include "support/engine_world.hpp"
#include "vehicle/random_car.hpp"

namespace chicane::test {
namespace {

constexpr float dt = 1.0f / 60;

void expect_near(const Pose& got, const Pose& wanted, double metres) {
    EXPECT_LT(length(got.position - wanted.position), metres);
    EXPECT_GT(std::abs(dot(got.rotation, wanted.rotation)), std::cos(0.005));
}

void expect_poses(const Host& host, std::span<const CarId> cars, std::span<const CarSnapshot> wanted,
                  float blend, double wheel_metres) {
    std::vector<Pose> bodies(cars.size()), wheels(cars.size() * max_wheels);
    EXPECT_EQ(allocations_in([&] { host.read_poses(cars, bodies, wheels, blend); }), 0);
    auto wheel = wheels.begin();
    for (std::size_t i = 0; i < cars.size(); ++i) {
        expect_near(bodies[i], wanted[i].pose, 2e-4);
        for (const WheelSnapshot& each : wanted[i].wheels()) expect_near(*wheel++, each.pose, wheel_metres);
    }
}

class Poses : public testing::Test {
protected:
    Poses() {
        // Three models with four to eight wheels, in turns.
        const std::array models{CarModel(paper_car()), CarModel(random_car(dice)),
                                CarModel(random_car(dice))};
        for (int i = 0; i < 50; ++i)
            cars.push_back(host.add(models.at(i % 3), {.pose = {{1e5 + i, 0, 0}}, .velocity = {0, 0, 70}}));
        for (const CarId car : cars) controls.push_back({.throttle = 0.2f, .steer = 0.0005f * car.index});
        host.set_controls_of(cars, controls);
    }

    std::vector<CarSnapshot> step() {
        host.step(dt);
        std::vector<CarSnapshot> all(cars.size());
        std::ranges::transform(cars, all.begin(), [&](CarId car) { return host.snapshot(car); });
        return all;
    }

    Dice dice{3};
    BuiltinHost host;
    std::vector<CarId> cars;
    std::vector<Controls> controls;
};

TEST_F(Poses, AreThoseOfTheSnapshots) {
    for (int i = 0; i < 60 && !HasFailure(); ++i) expect_poses(host, cars, step(), 1, 0.002);
    EXPECT_EQ(host.snapshot(cars[7]).steer, controls[7].steer);
}

// At 70 m/s a wheel turns more than half a turn in a step.
TEST_F(Poses, BlendAsInterpolateDoesThroughARemovalAndAShiftOfTheOrigin) {
    host.set_pose_blending(true);
    std::vector<CarSnapshot> before = step();
    for (int i = 0; i < 30 && !HasFailure(); ++i) {
        std::vector<CarSnapshot> after = step(), between;
        host.remove(cars[0]);
        cars.erase(cars.begin());
        for (auto* all : {&before, &after}) all->erase(all->begin());
        host.shift_origin({10, 0, 5});
        for (std::size_t car = 0; car < cars.size(); ++car) {
            after[car] = host.snapshot(cars[car]);
            between.push_back(interpolate(before[car], after[car], 0.3f, dt));
        }
        expect_poses(host, cars, between, 0.3f, 0.002);
        before = after;
    }
}

TEST_F(Poses, DoNotBlendAcrossATeleport) {
    host.set_pose_blending(true);
    step();
    host.teleport(cars[0], {.pose = {{5, 0, 5}}, .velocity = {0, 0, 70}});
    const CarSnapshot placed = host.snapshot(cars[0]);
    expect_poses(host, {cars.data(), 1}, {&placed, 1}, 0.5f, 1e-4);
}

TEST_F(Poses, BadCallsAreRefusedAndChangeNothing) {
    std::vector<Pose> bodies(cars.size()), wheels(3);
    EXPECT_CONTAINS(refusal([&] { host.read_poses(cars, bodies, {}, 0.5f); }), "pose blending");
    EXPECT_CONTAINS(refusal([&] { host.read_poses(cars, bodies, wheels); }), "room");
    EXPECT_CONTAINS(refusal([&] { host.set_controls_of(cars, std::span(controls).first(1)); }), "as many");
    host.remove(cars.back());
    controls[0].throttle = 1;
    EXPECT_THROW(host.set_controls_of(cars, controls), Error);
    EXPECT_THROW(host.read_poses(cars, bodies, {}), Error);
    EXPECT_EQ(host.snapshot(cars[0]).throttle, 0.2f);
    EXPECT_EQ(bodies[0].position.x, 0);
}

TEST(PosesInJolt, FollowTheBodyThroughALandingAndIntoSleep) {
    EngineWorld world(Hosting::round, 60);
    world.engine.add_plane();
    world.host().set_pose_blending(true);
    const CarId car = world.add(CarModel(paper_car()), {.pose = {{0, 0.3, 0}}});
    world.step();
    CarSnapshot before = world.host().snapshot(car);
    world.run(5, [&] {
        const CarSnapshot after = world.host().snapshot(car), between = interpolate(before, after, 0.5f, dt);
        expect_poses(world.host(), {&car, 1}, {&between, 1}, 0.5f, 0.005);
        before = after;
    });
    EXPECT_FALSE(world.body(car).IsActive());
}

}  // namespace
}  // namespace chicane::test
