// Suspension, steering, aerodynamics and the body, against mechanics.

#include "chicane/telemetry.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

using namespace paper;

ON_EVERY_HOST(Chassis);
ON_BOTH_HOSTS(BodyBox);

double roll_deg(const CarSnapshot& car) {
    return std::abs(attitude_of(car.pose.rotation).roll_deg);
}

TEST_P(Chassis, RestsLevelWithItsWeightSplitByTheCentreOfMass) {
    car.body.center_of_mass = Vec3{0.15f, height, 0.25f};
    const CarSnapshot end = run(4).back();
    EXPECT_PERCENT(total_load(end), mass * g, 0.1);
    EXPECT_PERCENT(end.wheel[0].hit.load + end.wheel[1].hit.load, (0.5 + 0.25 / wheelbase) * mass * g, 0.2);
    EXPECT_PERCENT(end.wheel[0].hit.load + end.wheel[2].hit.load, (0.5 + 0.15 / track) * mass * g, 0.2);
    EXPECT_NEAR(end.pose.position.y, 0, 1e-4);
    EXPECT_NEAR(end.wheel[3].compression, 0.5, 1e-3);
    EXPECT_LT(pace(end), 1e-4);
}

TEST_P(Chassis, ThreeAxlesShareTheLoadAsTheirSpringsDo) {
    car.axles.insert(car.axles.begin() + 1, car.axles[1]);
    car.axles[1].position = 0;
    car.axles[1].suspension.spring = 2 * spring;
    const CarSnapshot end = run(2).back();
    EXPECT_PERCENT(end.wheel[0].hit.load, mass * g / 8, 0.2);
    EXPECT_PERCENT(end.wheel[2].hit.load, mass * g / 4, 0.2);
}

TEST_P(Chassis, BouncesAtItsSpringsFrequencyAndKeepsItsEnergyWithoutDampers) {
    if (host == HostKind::one_hook) scenario.rate_hz = 1000;  // One impulse a step damps a little by itself.
    on_each_axle([](AxleSettings& axle) { axle.suspension.damper = 0; });
    scenario.start.height = 0.03f;
    const double period = 2 * pi * std::sqrt(mass / (4 * spring));
    const Log log = run(6 * period);
    EXPECT_NEAR(log.at_time(4.5 * period).pose.position.y, -0.03, host == HostKind::one_hook ? 0.003 : 3e-4);
    EXPECT_LE(log.most([](const CarSnapshot& s) { return s.pose.position.y; }), 0.0301);
}

TEST_P(Chassis, BumpAndReboundDampersActEachInItsOwnDirection) {
    scenario.rate_hz = 240;
    scenario.start.height = 0.03f;
    on_each_axle([](AxleSettings& axle) {
        axle.suspension = {.spring = spring, .bump_damper = 1000, .rebound_damper = 3000, .travel = 0.28f};
    });
    // Each half swing keeps exp(-pi z / sqrt(1 - z²)) of the last, at damping ratio z.
    const auto kept = [](double rate) {
        const double z = rate / (2 * std::sqrt(spring * mass / 4));
        return std::exp(-pi * z / std::sqrt(1 - z * z));
    };
    const Log log = run(1);
    const double tolerance = host == HostKind::one_hook ? 20 : 6;
    EXPECT_PERCENT(log.most([](const CarSnapshot& s) { return -s.pose.position.y; }), 0.03 * kept(1000),
                   tolerance);
    EXPECT_PERCENT(log.most([](const CarSnapshot& s) { return s.pose.position.y; }, 0.3),
                   0.03 * kept(1000) * kept(3000), 2 * tolerance);
}

TEST_P(Chassis, BumpStopsCarryFarMoreThanTheSprings) {
    car.aero.downforce_linear = 1500;  // 30 kN would sink the springs by 0.25 m.
    scenario.start.speed = 20;
    car.body.ground_clearance = 0.3f;
    const double stop_rate = 100 * mass * g, bump = 0.14;
    EXPECT_PERCENT(-run(3).back().pose.position.y, (30000 + stop_rate * bump) / (4 * spring + stop_rate), 1);
}

TEST_P(Chassis, AntiRollBarsAndForceHeightEachCutTheRoll) {
    scenario.start.speed = 12;
    const auto roll_for_each_g = [&] {
        const CarSnapshot end = run(5, {{.steer = 0.12f}}).back();
        return roll_deg(end) * radians_per_degree / std::abs(end.speed * end.angular_velocity.y / g);
    };
    // The moment of the cornering force against the springs, less what leaning moves the weight out.
    const auto expected = [](double bar, double force_height) {
        return mass * g * (height - force_height) / ((spring + 2 * bar) * track * track - mass * g * height);
    };
    EXPECT_PERCENT(roll_for_each_g(), expected(0, 0), 4);
    on_each_axle([](AxleSettings& axle) { axle.anti_roll = 20000; });
    EXPECT_PERCENT(roll_for_each_g(), expected(20000, 0), 4);
    on_each_axle([](AxleSettings& axle) { axle.suspension.force_height = 0.3f; });
    EXPECT_PERCENT(roll_for_each_g(), expected(20000, 0.3), 4);
}

TEST_P(Chassis, AcceleratingMovesLoadToTheRear) {
    const CarSnapshot end = run(3, {{.wheel_torque = {0, 0, 300, 300}}}).back();
    const double acceleration = 600 / radius / rolling_mass;
    const double moment = (mass * height + 4 * wheel_inertia / radius) * acceleration;
    EXPECT_PERCENT(end.wheel[2].hit.load + end.wheel[3].hit.load - mass * g / 2, moment / wheelbase, 4);
}

TEST_P(Chassis, AckermannWheelsTurnAboutOnePointAndInputScalesTheCurvature) {
    scenario.start.speed = 2;
    for (const float steer : {1.0f, -1.0f, 0.4f}) {
        const CarSnapshot end = run(4, {{.steer = steer}}).back();
        const double turn_radius = 6 / steer;
        EXPECT_NEAR(end.wheel[0].steer_angle, std::atan(wheelbase / (turn_radius + track / 2)), 1e-5);
        EXPECT_NEAR(end.wheel[1].steer_angle, std::atan(wheelbase / (turn_radius - track / 2)), 1e-5);
        EXPECT_PERCENT(-end.speed / end.angular_velocity.y, turn_radius, 2);
    }
    car.steering.ackermann = 0;
    const CarSnapshot parallel = run(0.1, {{.steer = 1}}).back();
    EXPECT_NEAR(parallel.wheel[0].steer_angle, std::atan(wheelbase / 6), 1e-5);
    EXPECT_EQ(parallel.wheel[0].steer_angle, parallel.wheel[1].steer_angle);
}

TEST_P(Chassis, WithAllAxlesSteeredItTurnsAboutItsMiddle) {
    car.axles[1].steered = true;
    scenario.start.speed = 2;
    const CarSnapshot end = run(4, {{.steer = 1}}).back();
    EXPECT_NEAR(end.wheel[2].steer_angle, -std::atan(wheelbase / 2 / (6 + track / 2)), 1e-5);
    EXPECT_PERCENT(-end.speed / end.angular_velocity.y, 6, 2);
}

TEST_P(Chassis, AWheelTakesItsOwnSteerAngleAndBrake) {
    scenario.start.speed = 3;
    const CarSnapshot steered = run(3, {{.wheel_steer_deg = {5, 5, 0, 0}}}).back();
    EXPECT_NEAR(steered.wheel[0].steer_angle, 5 * radians_per_degree, 1e-6);
    EXPECT_PERCENT(-steered.speed / steered.angular_velocity.y, wheelbase / std::tan(5 * radians_per_degree),
                   2);
    const Log braked = run(2, {{.wheel_brake_torque = {100, 100, 0, 0}}});
    EXPECT_PERCENT(braked.acceleration(1, 2), -200 / radius / rolling_mass, 1);
    EXPECT_PERCENT(braked.back().wheel[0].brake_torque, 100, 0.1);
}

TEST_P(Chassis, WheelPosesFollowTravelSteeringAndSpin) {
    scenario.start.speed = 1;
    const CarSnapshot end = run(0.5, {{.wheel_steer_deg = {0, 0.5f, 0, 0}}}).back();
    const WheelSnapshot& wheel = end.wheel[1];
    EXPECT_NEAR(wheel.pose.position.x, -track / 2, 0.01);
    EXPECT_NEAR(wheel.pose.position.y, radius, 1e-3);
    EXPECT_NEAR(wheel.pose.position.z, 0.5 + wheelbase / 2, 0.01);
    EXPECT_PERCENT(wheel.rpm, 60 / (2 * pi * radius), 0.5);
    // What was the top of the tyre has rolled forward.
    const Vec3 top = rotate(inverse(end.pose.rotation) * wheel.pose.rotation, {0, 1, 0});
    EXPECT_NEAR(top.y, std::cos(0.5 / radius), 0.01);
    EXPECT_NEAR(top.z, std::sin(0.5 / radius), 0.01);
    EXPECT_NEAR(top.x, -top.z * std::tan(0.5 * radians_per_degree), 1e-5);
    EXPECT_NEAR(wheel.hit.point.y, 0, 1e-4);
    EXPECT_NEAR(dot(cross(wheel.hit.normal, wheel.hit.forward), wheel.hit.sideways), 1, 1e-5);
}

TEST_P(Chassis, DragSlowsWithTheSquareOfSpeed) {
    car.aero.drag_area = 0.8f;
    scenario.start.speed = 50;
    EXPECT_PERCENT(run(10).back().speed, 1 / (1.0 / 50 + 10 * air * 0.8 / 2 / rolling_mass), 0.1);
}

TEST_P(Chassis, BothLawsOfDownforceLoadTheTyresByTheBalance) {
    scenario.start.speed = 30;
    car.aero.downforce_area = 2;
    EXPECT_PERCENT(total_load(run(3).back()) - mass * g, air * 30 * 30, 1);
    car.aero = {.drag_area = 0, .downforce_linear = 40, .balance = 0.25f};
    const CarSnapshot end = run(3).back();
    EXPECT_PERCENT(total_load(end) - mass * g, 40 * 30, 1);
    EXPECT_PERCENT(2 * end.wheel[0].hit.load - mass * g / 2, 0.25 * 40 * 30, 5);
}

TEST_P(BodyBox, ACarRollsOverOnlyIfItIsTallForItsGripAndThenLiesStill) {
    scenario.start.speed = 22;
    EXPECT_LT(run(5, {{.steer = 0.35f}}).most(roll_deg), 10);
    car.body.center_of_mass = Vec3{0, 1.05f, 0};  // It tips at 0.71 g.
    const Log log = run(20, {{.steer = 0.35f}, {.t = 5, .brake = 1}});
    EXPECT_GT(log.most(roll_deg), 60);
    EXPECT_LT(pace(log.back()), 1e-3);
}

TEST_P(BodyBox, OnItsRoofOnASlopeItStaysPut) {
    scenario.ground.slope_deg = 15;
    scenario.start = {.height = 1.25f, .roll_deg = 180};
    const Log log = run(30);
    const Point center = log.back().center_of_mass;
    const double over_slope =
        center.y * std::cos(15 * radians_per_degree) - center.z * std::sin(15 * radians_per_degree);
    EXPECT_NEAR(over_slope, 1.2 - height, 0.021);
    EXPECT_LT(distance(log.at_time(3), log.back()), 1e-3);
}

TEST_P(BodyBox, LandsFromAHighDropAndSettles) {
    scenario.start.height = 5;
    for (const double rate : {20, 60, 1000}) {
        scenario.rate_hz = rate;
        const Log log = run(7);
        EXPECT_LT(log.most([](const CarSnapshot& s) { return s.pose.position.y; }, 1.1), 1.5) << rate;
        EXPECT_NEAR(log.back().pose.position.y, 0, 0.002) << rate;
    }
}

TEST_P(BodyBox, HandlesAlikeAtAnyTickRate) {
    const auto measure = [&](double rate) {
        scenario.rate_hz = rate;
        scenario.start = {.gear = 1};
        const double sprint = run(12, {{.throttle = 0.7f}}).time_to(100 / 3.6);
        scenario.start = {.speed = 100 / 3.6f};
        const double stop = run(6, {{.brake = 0.4f}}).distance();
        scenario.start = {.speed = 16};
        return std::tuple(sprint, stop, run(10, {{.steer = 0.09f}}).back());
    };
    const auto [sprint, stop, bend] = measure(240);
    for (const double rate : {20, 30, 50, 60, 144, 1000}) {
        const auto [other_sprint, other_stop, other_bend] = measure(rate);
        EXPECT_PERCENT(other_sprint, sprint, 0.25) << rate;
        EXPECT_PERCENT(other_stop, stop, 0.25) << rate;
        EXPECT_LT(distance(other_bend, bend), 0.25) << rate;
    }
}

}  // namespace
}  // namespace chicane::test
