#include "chicane/timing.hpp"

#include <gtest/gtest.h>

#include "chicane/builtin_host.hpp"
#include "control/picture_place.hpp"

namespace chicane::test {
namespace {

TEST(Clock, StepsAndBlendAddUpToTheTimeThatPassed) {
    for (const int rate : {24, 45, 60, 144}) {
        FixedStepClock clock;
        int steps = 0;
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            steps += clock.advance(1.0 / rate);
            ASSERT_NEAR((steps + double{clock.blend()}) / 60, static_cast<double>(frame) / rate, 1e-6);
        }
        EXPECT_EQ(steps, 600);
    }
}

TEST(Clock, AStallIsCutShortAndNonsenseIgnored) {
    FixedStepClock clock(0.01, 0.25);
    EXPECT_EQ(clock.advance(30), 25);
    EXPECT_EQ(clock.frame_time(), 0.25f);
    EXPECT_EQ(clock.advance(NAN), 0);
    EXPECT_EQ(clock.advance(-1), 0);
    EXPECT_EQ(clock.advance(0.01), 1);
    EXPECT_THROW(FixedStepClock(0), Error);
}

struct Interpolation : testing::Test {
    static constexpr float step = 1.0f / 60;

    void start(float speed) {
        car = host.add(CarModel(), {.velocity = {0, 0, speed}, .gear = 6});
        after = host.snapshot(car);
        advance();
    }

    void advance() {
        host.step(step);
        before = after;
        after = host.snapshot(car);
    }

    BuiltinHost host;
    CarId car;
    CarSnapshot before, after;
};

TEST_F(Interpolation, MeetsBothEndsAndKeepsTheWheelsOnTheBody) {
    start(30);
    host.set_controls(car, {.steer = 1});
    for (int i = 0; i < 20; ++i) advance();
    for (const auto& [blend, end] : {std::pair{0.0f, before}, {1.0f, after}}) {
        const CarSnapshot blended = interpolate(before, after, blend, step);
        for (int i = 0; i < 4; ++i) {
            EXPECT_LT(length(blended.wheel[i].pose.position - end.wheel[i].pose.position), 1e-5);
            EXPECT_NEAR(std::abs(dot(blended.wheel[i].pose.rotation, end.wheel[i].pose.rotation)), 1, 1e-5);
        }
    }
    const CarSnapshot middle = interpolate(before, after, 0.5f, step);
    const Vec3 hub = seen_from({middle.pose}, middle.wheel[0].pose.position);
    EXPECT_NEAR(hub.x, CarModel().hub(0).x, 1e-4);
    EXPECT_NEAR(hub.z, CarModel().hub(0).z, 1e-4);
}

TEST_F(Interpolation, AWheelThatMakesOverHalfATurnInAStepRollsForward) {
    start(80);
    const float turned = 80 / after.wheel[0].radius * step;
    ASSERT_GT(turned, pi);
    const Quat quarter = interpolate(before, after, 0.25f, step).wheel[0].pose.rotation;
    EXPECT_NEAR(std::abs(dot(quarter, rotation_about({1, 0, 0}, turned / 4))), 1, 1e-4);
}

TEST_F(Interpolation, DoesNotCrossATeleport) {
    start(10);
    host.teleport(car, {.pose = {{100, 0, 0}}});
    advance();
    EXPECT_EQ(interpolate(before, after, 0.3f, step).pose.position.x, after.pose.position.x);
}

TEST_F(Interpolation, TheCarHoldsItsPlaceInThePictureAtFiftyMetresASecond) {
    for (const int rate : {24, 45, 144}) {
        start(50);
        host.set_controls(car, {.throttle = 0.7f});
        FixedStepClock clock;
        ChaseCamera camera;
        std::vector<Vec3> on_screen, in_world;
        for (int frame = 0; frame < 3 * rate; ++frame) {
            for (int due = clock.advance(1.0 / rate); due > 0; --due) advance();
            const CarSnapshot drawn = interpolate(before, after, clock.blend(), step);
            on_screen.push_back(seen_from(camera.update(drawn, clock.frame_time()), drawn.pose.position));
            in_world.push_back(convert<float>(drawn.pose.position));
        }
        EXPECT_NEAR(after.speed, 50, 1);
        EXPECT_LT(ripple(on_screen), 0.005) << rate;
        EXPECT_LT(ripple(in_world), 0.005) << rate;
    }
}

TEST(Interpolate, BlendsAcrossAShiftOfTheOrigin) {
    const CarSnapshot before{.pose = {{0, 0, 1000}}, .center_of_mass = {0, 0.5, 1000}},
        after{.pose = {{0, 0, 1}}, .center_of_mass = {0, 0.5, 1}, .origin = {0, 0, 1000}};
    const CarSnapshot between = interpolate(before, after, 0.25f, 0.02f);
    EXPECT_EQ(between.pose.position.z, 0.25);
    EXPECT_EQ(between.center_of_mass.z, 0.25);
    EXPECT_EQ(between.origin.z, 1000);
}

}  // namespace
}  // namespace chicane::test
