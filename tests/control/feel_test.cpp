#include <gtest/gtest.h>

#include "chicane/car_file.hpp"
#include "control/test_drive.hpp"

// How the cars answer a person at a keyboard.

namespace chicane::test {
namespace {

constexpr const char* ten_line_car = R"(format = 1
name = "Saloon"
[body]
mass = 1400
[engine]
torque = [[1000, 220], [4500, 340], [6800, 280]]
[[axle]]
position = 1.35
[[axle]]
position = -1.35
)";

/// Tyres peak at 6 to 9 degrees, so a car that stays under this has not let go.
constexpr float gripping_slide = 10;

struct Feel : testing::TestWithParam<std::string> {
    const CarModel model{GetParam() == "defaults" ? parse_car(ten_line_car, "saloon.toml")
                                                  : load_car(GetParam())};
};

INSTANTIATE_TEST_SUITE_P(Cars, Feel, testing::Values("hatchback", "sports", "rally", "defaults"),
                         [](const auto& each) { return each.param; });

void expect_running_straight(const TestDrive& drive) {
    EXPECT_LT(std::abs(drive.now().slide), 2);
    EXPECT_LT(std::abs(drive.now().yaw_rate), 3);
}

/// Holds the handbrake until the nose seems about to reach the heading, then steers for it.
void handbrake_turn(TestDrive& drive, float heading) {
    bool released = false;
    drive.hold("a", 0.2f);
    drive.play(6, [&](const TestDrive::Moment& seen) {
        released = released || seen.heading + 0.7f * seen.yaw_rate > heading || seen.kmh < 5;
        return released ? aim(drive, heading) : keys("a ");
    });
}

TEST_P(Feel, ATapAt150MovesTheNoseAFewDegrees) {
    for (const std::string pedal : {"", "w"}) {
        TestDrive drive(model, 150);
        drive.hold(pedal + "a", 0.2f);
        drive.hold(pedal, 2);
        EXPECT_LT(drive.largest_slide(), 3);
        EXPECT_GT(drive.now().heading, 1);
        EXPECT_LT(drive.now().heading, 6);
        expect_running_straight(drive);
    }
}

TEST_P(Feel, AHeldKeyAt150CornersHardAndDoesNotSpin) {
    for (const std::string pedal : {"", "w"}) {
        TestDrive drive(model, 150);
        drive.hold(pedal + "a", 3);
        const Vec3 velocity = drive.now().car.velocity;
        const float mean_g =
            std::atan2(velocity.x, velocity.z) / 3 * (length(velocity) + 150 / 3.6f) / 2 / 9.81f;
        EXPECT_GT(mean_g, 0.7f * *model.corner(0).tyre.grip);
        drive.hold(pedal, 2);
        EXPECT_LT(drive.largest_slide(), gripping_slide);
        expect_running_straight(drive);
    }
}

TEST_P(Feel, LaneChangesAt150DoNotSpinWhateverTheirRhythm) {
    for (const std::string pedal : {"", "w"}) {
        for (const float beat : {0.4f, 0.7f, 1.0f, 1.5f}) {
            TestDrive drive(model, 150);
            for (const char* key : {"a", "d", "a", "d"}) drive.hold(pedal + key, beat);
            drive.hold(pedal, 2);
            EXPECT_LT(drive.largest_slide(), gripping_slide) << beat;
            expect_running_straight(drive);
        }
    }
}

TEST_P(Feel, BrakingInABendAt150StillTurnsAndDoesNotSpin) {
    TestDrive drive(model, 150);
    drive.hold("wa", 1.5f);
    const TestDrive::Moment entry = drive.now();
    drive.hold("sa", 4);
    EXPECT_LT(drive.now().kmh, entry.kmh - 4 * 0.4f * 9.81f * 3.6f);
    EXPECT_GT(drive.now().heading, entry.heading + 30);
    EXPECT_LT(drive.largest_slide(), gripping_slide);
}

TEST_P(Feel, TurnInIsPrompt) {
    for (const float kmh : {60.0f, 100.0f, 150.0f}) {
        TestDrive drive(model, kmh);
        drive.hold("a", 0.3f);
        const float yaw_rate_at_grip = *model.corner(0).tyre.grip * 9.81f / (kmh / 3.6f) * degrees_per_radian;
        EXPECT_GT(drive.now().yaw_rate, 0.55f * yaw_rate_at_grip) << kmh;
    }
}

TEST_P(Feel, AHandbrakeTurnIsEasyToDoAndToCatch) {
    for (const float heading : {90.0f, 180.0f}) {
        for (const float kmh : {45.0f, 60.0f}) {
            SCOPED_TRACE(testing::Message() << heading << " degrees from " << kmh << " km/h");
            TestDrive drive(model, kmh);
            handbrake_turn(drive, heading);
            EXPECT_GT(drive.largest_slide(), 30);
            for (const TestDrive::Moment& moment : drive.history) ASSERT_LT(moment.heading, heading + 25);
            EXPECT_NEAR(drive.now().heading, heading, 10);
            EXPECT_GT(drive.now().car.speed, 8);
        }
    }
}

TEST_P(Feel, LettingGoEndsAHandbrakeSlide) {
    for (const float kmh : {50.0f, 70.0f, 100.0f}) {
        TestDrive drive(model, kmh);
        drive.hold("a", 0.2f);
        drive.hold("a ", 0.8f);
        drive.hold("w", 4);
        EXPECT_GT(drive.largest_slide(), 25) << kmh;
        EXPECT_LT(drive.largest_slide(), 60) << kmh;
        expect_running_straight(drive);
    }
}

TEST(Tricks, TheSportsAndRallyCarsHoldADrift) {
    for (const auto& [name, surface] : {std::pair{"sports", surfaces::asphalt},
                                        {"rally", surfaces::asphalt},
                                        {"rally", surfaces::gravel}}) {
        TestDrive drive(CarModel(load_car(name)), 60, surface);
        drive.hold("a", 0.2f);
        drive.hold("a ", 0.5f);
        drive.play(6, [](const TestDrive::Moment& seen) {
            return keys(seen.slide < 28 ? "wa" : seen.slide > 45 ? "wd" : "w");
        });
        const auto drifting = [](const TestDrive::Moment& moment) {
            return moment.slide > 15 && moment.kmh > 35;
        };
        EXPECT_GT(std::ranges::count_if(drive.history, drifting) * TestDrive::dt, 3.5) << name;
        EXPECT_LT(drive.largest_slide(), 50) << name;
    }
}

TEST(Tricks, BothPedalsMakeABurnout) {
    TestDrive drive(CarModel(load_car("sports")), 0);
    drive.hold("ws", 3);
    const CarSnapshot& car = drive.now().car;
    EXPECT_LT(length(car.pose.position), 1);
    for (const int rear : {2, 3}) EXPECT_GT(car.wheel[rear].hit.slip_speed, 10);
}

TEST(Tricks, TheSportsCarMakesDoughnutsWithItsAssistsOff) {
    CarSettings sports = load_car("sports");
    sports.assists = {.preset = AssistPreset::simulation};
    TestDrive drive(CarModel(sports), 0);
    drive.hold("wa", 10);
    EXPECT_GT(drive.now().heading, 720);
    EXPECT_EQ(drive.now().car.wheel[3].skid, 1);
    for (const TestDrive::Moment& moment : drive.history) ASSERT_LT(length(moment.car.pose.position), 12);
}

TEST(Tricks, TheSportsCarShiftsAt8000And5000) {
    const GearboxSettings gearbox = load_car("sports").gearbox;
    EXPECT_EQ(gearbox.upshift_rpm, 8000);
    EXPECT_EQ(gearbox.downshift_rpm, 5000);
}

}  // namespace
}  // namespace chicane::test
