#include "chicane/car_file.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

using namespace paper;

ON_BOTH_HOSTS(Assist);

double uprightness(const CarSnapshot& car) {
    return basis_of(car.pose.rotation).up.y;
}

void loosen_the_tail(CarSettings& car) {
    car.axles[1].tyre.grip = 0.85f;
    car.axles[1].tyre.sliding_grip = 0.62f;
}

TEST_P(Assist, AbsStopsNearThePeakOfGripAndStillSteers) {
    on_each_axle([](AxleSettings& axle) { axle.brake_torque = 3000; });
    car.assists.abs = 1;
    scenario.start.speed = 25;
    for (const auto& [surface, rate] : {std::pair(1.0f, 60), {0.25f, 20}}) {
        scenario.ground.grip = surface;
        scenario.rate_hz = rate;
        const Log log = run(14, {{.brake = 1}});
        EXPECT_PERCENT(log.distance(), 1.02 * 25 * 25 / (2 * surface * grip * g), 2.5);
        EXPECT_LT(pace(log.back()), 0.01);
    }
    scenario.ground.grip = 1;
    EXPECT_LT(run(3, {{.brake = 1, .steer = 0.2f}}).back().center_of_mass.x, -2);
}

TEST_P(Assist, AbsKeepsRegenerationFromLockingAWheel) {
    car = load_car("electric");
    scenario.ground.grip = 0.1f;
    scenario.start = {.speed = 25, .gear = 1};
    for (const float brake : {0.0f, 1.0f}) {
        const Log log = run(5, {{.brake = brake, .steer = 0.3f}});
        EXPECT_LT(log.most([](const CarSnapshot& s) { return -s.wheel[2].hit.slip_ratio; }), 0.12);
        EXPECT_LT(log.most(body_slip_deg), 20);
    }
}

TEST_P(Assist, AWeakerAbsAllowsMoreSlip) {
    on_each_axle([](AxleSettings& axle) { axle.brake_torque = 3000; });
    scenario.start.speed = 30;
    for (const float strength : {1.0f, 0.25f}) {
        car.assists.abs = strength;
        const double slip =
            0.1 / strength;  // Against the tread's speed; the readout is against the ground's.
        EXPECT_NEAR(run(1, {{.brake = 1}}).back().wheel[0].hit.slip_ratio, -slip / (1 + slip), 0.012);
    }
}

TEST_P(Assist, TractionControlLaunchesNearThePeakOfGripWithoutRacingTheEngine) {
    car.assists.traction_control = 1;
    scenario.ground.grip = 0.3f;
    scenario.start.gear = 1;
    const Log log = run(6, {{.throttle = 1}});
    const double ideal = 0.3 * g / 2 / (1 - 0.3 * height / wheelbase);
    EXPECT_PERCENT(log.acceleration(2, 6), 0.98 * ideal, 2);
    EXPECT_PERCENT(log.back().engine_rpm, log.back().wheel[2].rpm * ratios[0] * final_drive, 1);
    EXPECT_LT(log.back().engine_load, 0.5);
    scenario.start.gear = -1;
    EXPECT_LT(run(3, {{.throttle = 1}}).back().wheel[2].hit.slip_ratio, 0.15);
}

TEST_P(Assist, StabilityControlAndCounterSteerEachStopASpin) {
    loosen_the_tail(car);
    scenario.start.speed = 28;
    const auto worst_slip = [&] {
        return run(5, {{.steer = 0.13f}, {.t = 0.7, .steer = -0.13f}, {.t = 1.6, .steer = 0}})
            .most(body_slip_deg);
    };
    EXPECT_GT(worst_slip(), 45);
    car.assists.stability_control = 1;
    EXPECT_LT(worst_slip(), 12);
    car.assists.stability_control = 0;
    car.assists.counter_steer = 1;
    EXPECT_LT(worst_slip(), 20);
}

TEST_P(Assist, SpeedSensitiveSteeringKeepsFullLockForParkingAndTheTyresNearTheirPeakAtSpeed) {
    car.assists.speed_sensitive_steering = 1;
    car.axles[1].tyre.grip = 1.2f;
    scenario.start.speed = 3;
    EXPECT_NEAR(run(1, {{.steer = 1}}).back().wheel[1].steer_angle, std::atan(wheelbase / (6 - track / 2)),
                1e-5);
    scenario.start.speed = 42;
    const CarSnapshot fast = run(3, {{.steer = 1}}).back();
    EXPECT_LT(std::abs(fast.wheel[0].hit.slip_angle), 1.5 * 8 * radians_per_degree);
    EXPECT_GT(std::abs(fast.speed * fast.angular_velocity.y), 0.8 * grip * g);
}

TEST_P(Assist, TheDriftAssistHoldsASlideThatWouldBeASpin) {
    car.engine.torque = {{1000, 400}};
    car.axles[1].differential = Differential::locked;
    car.gearbox.mode = GearboxMode::manual;
    car.assists.counter_steer = 0.5f;
    scenario.start = {.speed = 14, .gear = 2};
    const std::vector<ScenarioInput> power_on{{.throttle = 1, .steer = 0.5f}};
    EXPECT_GT(run(6, power_on).most(body_slip_deg), 80);
    car.assists.drift = 1;
    const Log held = run(6, power_on);
    EXPECT_LT(held.most(body_slip_deg), 55);
    EXPECT_GT(body_slip_deg(held.back()), 12);
}

TEST_P(Assist, AirControlLevelsTheCarAndLetsItTurn) {
    scenario.start = {.height = 40, .roll_deg = 40};
    EXPECT_LT(uprightness(run(2).back()), 0.8);
    car.assists.air_control = 1;
    const CarSnapshot end = run(2, {{.steer = 1}}).back();
    EXPECT_GT(uprightness(end), 0.99);
    EXPECT_LT(end.angular_velocity.y, -1);
    EXPECT_PERCENT(end.velocity.y, -2 * g, 0.1);
}

TEST_P(Assist, TheArcadePresetRightsACarFromItsSideOrRoof) {
    for (const double rate : {20, 60, 500}) {
        for (const double roll : {180, 90, -95}) {
            scenario.rate_hz = rate;
            scenario.start = {.height = roll == 180 ? 1.21f : 0.97f, .roll_deg = roll};
            car.assists.preset = AssistPreset::standard;
            EXPECT_LT(uprightness(run(4).back()), 0.2);
            car.assists.preset = AssistPreset::arcade;
            const Log log = run(6, {{.brake = 1}});
            EXPECT_GT(uprightness(log.back()), 0.999) << roll << " degrees at " << rate << " Hz";
            EXPECT_LT(log.most([](const CarSnapshot& s) { return s.center_of_mass.y; }), 2.5);
        }
    }
}

TEST_P(Assist, SelfRightingDoesNotSlowAFall) {
    car.assists.preset = AssistPreset::arcade;
    scenario.start = {.height = 50, .roll_deg = 180};
    EXPECT_PERCENT(run(1).back().velocity.y, -g, 0.1);
}

TEST_P(Assist, TheArcadePresetLeavesACarParkedOnASteepHillAlone) {
    car.assists.preset = AssistPreset::arcade;
    scenario.ground.slope_deg = 34;
    const Log log = run(10, {{.brake = 1}});
    EXPECT_LT(distance(log.at_time(5), log.back()), 1e-4);
}

TEST(AssistPresets, GiveOnlyTheStrengthsThatAreLeftOut) {
    CarSettings car;
    car.assists = {.preset = AssistPreset::arcade, .abs = 0.5f};
    const AssistSettings arcade = CarModel(car).settings().assists;
    EXPECT_EQ(arcade.abs, 0.5f);
    EXPECT_EQ(arcade.self_righting, 1);

    car.assists = {.abs = 0, .traction_control = 0, .stability_control = 0, .speed_sensitive_steering = 0};
    const AssistSettings none = CarModel(car).settings().assists;
    for (const auto& strength : {none.counter_steer, none.drift, none.air_control, none.self_righting})
        EXPECT_EQ(strength, 0);
}

}  // namespace
}  // namespace chicane::test
