#include "panel/grip_in_use.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "chicane/builtin_host.hpp"
#include "chicane/car_file.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {
namespace {

/// A wide curve, on which the two meanings of slip are far apart.
CarModel car_with_soft_tyres() {
    return CarModel(parse_car(R"(assists.preset = "simulation"
        [[axle]]
        brake_torque = 3000
        tyre = { grip = 1, sliding_grip = 0.6, peak_slip_ratio = 0.4, peak_slip_angle_deg = 10, load_sensitivity = 0.2 }
        [[axle]]
        brake_torque = 1500)",
                              "soft.toml"));
}

CarSnapshot after_a_second(const CarModel& model, const Controls& controls, Surface surface = {}) {
    BuiltinHost host({.surface = surface});
    const CarId car = host.add(model, {.velocity = {0, 0, 30}, .gear = neutral_gear});
    host.set_controls(car, controls);
    for (int step = 0; step < 120; ++step) host.step(1.0f / 120);
    return host.snapshot(car);
}

/// Up to the peak, from docs/model.md.
double curve(double share_of_peak_slip) {
    return 2 * share_of_peak_slip / (1 + share_of_peak_slip * share_of_peak_slip);
}

TEST(GripInUse, ABrakingTyreIsOnItsCurveWhateverItsLoadAndSurface) {
    const CarModel model = car_with_soft_tyres();
    for (const float grip : {1.0f, 0.5f}) {
        const CarSnapshot car = after_a_second(model, {.brake = 0.3f * grip}, {.grip = grip});
        for (const int wheel : {0, 3}) {
            const GripInUse::Place place = grip_in_use(model, car, wheel).forward;
            EXPECT_GT(place.grip, 0.4);
            EXPECT_NEAR(place.grip, curve(place.slip / 0.4), 0.015) << grip << ", wheel " << wheel;

            const WheelSnapshot& shown = car.wheel[wheel];
            EXPECT_NEAR(shown.hit.slip_ratio, shown.spin * shown.radius / car.speed - 1, 0.002);
        }
    }
}

TEST(GripInUse, ALockedTyreIsPastTheSlidingPoint) {
    const CarModel model = car_with_soft_tyres();
    const CarSnapshot car = after_a_second(model, {.brake = 1});
    const GripInUse::Place place = grip_in_use(model, car, 0).forward;
    EXPECT_EQ(car.wheel[0].hit.slip_ratio, -1);
    EXPECT_GT(place.slip, 5 * 0.4);
    EXPECT_NEAR(place.grip, 0.6, 0.01);
}

TEST(GripInUse, TheInnerAndOuterTyresOfABendAreOnTheSidewaysCurve) {
    const CarModel model = car_with_soft_tyres();
    const CarSnapshot car = after_a_second(model, {.steer = 0.04f});
    for (int wheel = 0; wheel < 4; ++wheel) {
        const GripInUse::Place place = grip_in_use(model, car, wheel).sideways;
        EXPECT_GT(place.grip, 0.3);
        EXPECT_NEAR(place.grip,
                    curve(tangent(place.slip * radians_per_degree) / tangent(10 * radians_per_degree)), 0.01);
    }
}

}  // namespace
}  // namespace chicane::app
