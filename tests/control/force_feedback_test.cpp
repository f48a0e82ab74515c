#include "chicane/force_feedback.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <utility>

#include "chicane/builtin_host.hpp"
#include "chicane/car_file.hpp"
#include "chicane/timing.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::test {
namespace {

/// A player's wheel of 0.04 kg m² and 0.1 N m s, which steers a coasting car and is let go.
struct ReleasedWheel {
    double strength = 5;  ///< N m
    float kmh = 126, from_deg = 10, lock_deg = 225;
    int frame_rate = 60, physics_rate = 120;
    double device_delay = 0.004;
    bool damped = true;
};

struct Swing {
    double widest_deg = 0;
    double left_deg = 0;  ///< From side to side in the eighth second.
};

Swing swing_of(const CarModel& model, const ReleasedWheel& wheel) {
    constexpr int ticks_a_second = 1440;
    constexpr double inertia = 0.04, friction = 0.1, tick = 1.0 / ticks_a_second;
    const float dt = 1 / static_cast<float>(wheel.frame_rate);
    BuiltinHost host;
    const CarId car = host.add(model, {.velocity = {0, 0, wheel.kmh / 3.6f}, .gear = neutral_gear});
    FixedStepClock clock(1.0 / wheel.physics_rate);
    CarSnapshot after = host.snapshot(car), before = after;
    ForceFeedback feedback;
    std::deque<float> on_their_way(std::lround(wheel.device_delay / tick));

    double angle_deg = wheel.from_deg, spin = 0, widest = 0, low = 1e9, high = -1e9;
    for (int frame = 0; frame < 8 * wheel.frame_rate; ++frame) {
        const auto read = static_cast<float>(angle_deg);
        host.set_controls(car, {.steer = read / wheel.lock_deg});
        for (int due = clock.advance(dt); due > 0; --due) {
            host.step(clock.step());
            before = std::exchange(after, host.snapshot(car));
        }
        const CarSnapshot drawn = interpolate(before, after, clock.blend(), clock.step());
        const float force = feedback.update(model, drawn, {wheel.damped ? read : 0, wheel.lock_deg}, dt);
        for (int i = 0; i < ticks_a_second / wheel.frame_rate; ++i) {
            on_their_way.push_back(force);
            spin += (wheel.strength * on_their_way.front() - friction * spin) / inertia * tick;
            on_their_way.pop_front();
            angle_deg += spin * tick / radians_per_degree;
        }
        widest = std::max(widest, std::abs(angle_deg));
        if (frame < 7 * wheel.frame_rate) continue;
        low = std::min(low, angle_deg);
        high = std::max(high, angle_deg);
    }
    return {widest, high - low};
}

void expect_to_settle(const CarModel& model, ReleasedWheel wheel, float top_kmh = 300) {
    for (const double strength : {2, 5, 10}) {
        for (const float kmh : {0.0f, 10.0f, 30.0f, 70.0f, 126.0f, 160.0f, 200.0f, 300.0f}) {
            if (kmh > top_kmh) continue;
            wheel.strength = strength;
            wheel.kmh = kmh;
            const Swing swing = swing_of(model, wheel);
            EXPECT_LT(swing.widest_deg, 1.2 * wheel.from_deg) << strength << " N m, " << kmh << " km/h";
            EXPECT_LT(swing.left_deg, 0.1 * wheel.from_deg) << strength << " N m, " << kmh << " km/h";
        }
    }
}

struct AReleasedWheel : testing::TestWithParam<std::string> {
    CarSettings car = load_car(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Cars, AReleasedWheel,
                         testing::Values("sports", "hatchback", "rally", "drift", "electric", "pickup",
                                         "truck", "kart"),
                         [](const auto& car) { return car.param; });

TEST_P(AReleasedWheel, SettlesAtAnySpeed) {
    expect_to_settle(CarModel(car), {});
}

TEST_P(AReleasedWheel, SettlesWithNoAssists) {
    car.assists = {.preset = AssistPreset::simulation};
    expect_to_settle(CarModel(car), {});
}

TEST_P(AReleasedWheel, SettlesAtOtherRatesLocksAndDelays) {
    const CarModel model(car);
    const std::array<ReleasedWheel, 7> wheels{{{.frame_rate = 30},
                                               {.frame_rate = 240},
                                               {.frame_rate = 144, .physics_rate = 60},
                                               {.lock_deg = 90},
                                               {.lock_deg = 450},
                                               {.device_delay = 1.0 / 60},
                                               {.from_deg = 90}}};
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        SCOPED_TRACE(i);
        expect_to_settle(model, wheels[i], 200);
    }
}

TEST(ForceFeedback, TheTyresAloneWouldSwingAReleasedWheel) {
    EXPECT_GT(swing_of(CarModel(load_car("sports")), {.damped = false}).left_deg, 100);
}

TEST(ForceFeedback, AWheelHeldInABendFeelsTheTyresAndNoDamping) {
    const CarModel model(load_car("sports"));
    const auto held_force = [&](float torque) {
        ForceFeedback feedback;
        const CarSnapshot car{.speed = 30, .steering_torque = torque};
        float force = feedback.update(model, car, {0}, 1.0f / 60);
        for (int frame = 0; frame < 300; ++frame) force = feedback.update(model, car, {40}, 1.0f / 60);
        return force;
    };
    EXPECT_NEAR(held_force(0), 0, 1e-4);
    EXPECT_LT(held_force(-20), -0.01);
    EXPECT_NEAR(held_force(-40), 2 * held_force(-20), 1e-4);
    EXPECT_NEAR(held_force(1e6), 1, 1e-4);
}

TEST(ForceFeedback, APauseOrNonsenseGivesNoForceAndLeavesNoKick) {
    const CarModel model;
    const CarSnapshot car{.speed = 30};
    for (const auto& [angle, dt] : {std::pair(50.0f, 0.0f), {50.0f, NAN}, {NAN, 0.01f}}) {
        ForceFeedback feedback;
        EXPECT_EQ(feedback.update(model, car, {0}, 0.01f), 0);
        EXPECT_LT(feedback.update(model, car, {1}, 0.01f), 0);
        EXPECT_EQ(feedback.update(model, car, {angle}, dt), 0);
        EXPECT_EQ(feedback.update(model, car, {90}, 0.01f), 0);
        EXPECT_EQ(feedback.update(model, {.speed = NAN, .steering_torque = NAN}, {91, NAN}, 0.01f), 0);
    }
}

}  // namespace
}  // namespace chicane::test
