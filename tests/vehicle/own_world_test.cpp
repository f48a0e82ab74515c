// A car's own gravity and a shifted origin: in the step, and in saved bytes.

#include "chicane/builtin_host.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"
#include "vehicle/random_car.hpp"

namespace chicane::test {
namespace {

class OwnWorld : public testing::Test {
protected:
    void run_for(double seconds) {
        for (int step = 0; step < std::lround(seconds * 60); ++step) host.step(1.0f / 60);
    }

    [[nodiscard]] Point place_of(CarId car) const {
        return host.snapshot(car).center_of_mass + host.snapshot(car).origin;
    }

    BuiltinHost host;
    CarModel model{paper_car()};
};

TEST_F(OwnWorld, EachCarFallsByItsOwnGravityAndKeepsItWhenOthersLeave) {
    std::vector<CarId> cars(40);
    for (CarId& car : cars) car = host.add(model, {.pose = {{0, 100, 0}}});
    host.set_car_gravity(cars.back(), Vec3{1, -2, 0});
    host.remove(cars[0]);
    CarSettings heavier = paper_car();
    heavier.body.mass = 1200;
    host.retune(cars.back(), CarModel(heavier));
    const CarId newcomer = host.add(CarModel(heavier), {.pose = {{0, 100, 0}}});
    run_for(2);
    EXPECT_NEAR(host.snapshot(cars.back()).velocity.x, 2, 1e-4);
    EXPECT_NEAR(host.snapshot(cars.back()).velocity.y, -4, 1e-4);
    EXPECT_EQ(host.snapshot(cars.back()).gravity.y, -2);
    for (const CarId car : {cars[1], cars[38], newcomer})
        EXPECT_NEAR(host.snapshot(car).velocity.y, -2 * paper::g, 1e-3);

    host.set_car_gravity(cars.back(), std::nullopt);
    run_for(1);
    EXPECT_NEAR(host.snapshot(cars.back()).velocity.y, -4 - paper::g, 1e-3);
}

TEST_F(OwnWorld, AShiftMovesTheGroundWithTheCars) {
    Dice dice(1);
    const Ground ground{random_hills(dice), {}, {{-10, 20, 10, 60, surfaces::ice}}};
    BuiltinHost unshifted(ground);
    host.set_ground(ground);
    const CarId car = host.add(model), twin = unshifted.add(model);
    host.set_controls(car, {.throttle = 1});
    unshifted.set_controls(twin, {.throttle = 1});
    for (int second = 0; second < 6; ++second) {
        host.shift_origin({100, -7, 33.5});
        run_for(1);
        for (int step = 0; step < 60; ++step) unshifted.step(1.0f / 60);
    }
    EXPECT_GT(place_of(car).z, 25);
    EXPECT_LT(length(place_of(car) - unshifted.snapshot(twin).center_of_mass), 1e-3);
}

TEST_F(OwnWorld, BothAreSavedAndOnlyACarThatHasThemPays) {
    const CarId plain = host.add(model), light = host.add(model);
    host.set_controls(light, {.throttle = 1});
    host.set_car_gravity(light, Vec3{0, -3, 0});
    EXPECT_EQ(host.saved_size(plain), 252u);
    host.shift_origin({5, 0, 5});
    std::vector<std::byte> bytes(host.saved_size());
    EXPECT_EQ(host.save(bytes), bytes.size());
    const Point saved_place = place_of(light);
    run_for(1);
    const std::uint64_t first_time = host.state_hash(light);

    host.set_car_gravity(light, std::nullopt);
    host.set_car_gravity(plain, Vec3{});
    EXPECT_EQ(allocations_in([&] { host.restore(bytes); }), 0);
    EXPECT_EQ(host.snapshot(plain).gravity.y, -9.81f);
    run_for(1);
    EXPECT_EQ(host.state_hash(light), first_time);

    host.shift_origin({-300, 1, 0});
    host.restore(bytes);
    EXPECT_LT(length(place_of(light) - saved_place), 1e-9);
}

TEST_F(OwnWorld, NoChangedOrMissingByteOfALongerSaveGoesUnnoticed) {
    const CarId car = host.add(model);
    host.set_car_gravity(car, Vec3{0, -3, 0});
    host.shift_origin({5, 0, 5});
    std::vector<std::byte> bytes(host.saved_size(car));
    host.save(car, bytes);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        EXPECT_THROW(host.restore(car, std::span(bytes).first(i)), Error);
        bytes[i] ^= std::byte{3};
        EXPECT_THROW(host.restore(car, bytes), Error) << i;
        bytes[i] ^= std::byte{3};
    }
}

TEST_F(OwnWorld, WhatIsNotFiniteIsRefusedAndChangesNothing) {
    const CarId car = host.add(model);
    const std::uint64_t before = host.state_hash(car);
    EXPECT_CONTAINS(refusal([&] { host.set_car_gravity(car, Vec3{NAN, 0, 0}); }), "gravity");
    EXPECT_CONTAINS(refusal([&] { host.shift_origin({0, INFINITY, 0}); }), "origin");
    EXPECT_EQ(host.state_hash(car), before);
    EXPECT_EQ(host.saved_size(car), 252u);
}

}  // namespace
}  // namespace chicane::test
