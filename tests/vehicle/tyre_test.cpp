// Tyres, wheels and brakes, against mechanics.

#include "support/drive.hpp"

namespace chicane::test {
namespace {

using namespace paper;

ON_EVERY_HOST(Tyre);

/// One tyre's friction, forward and sideways, at a given slip.
std::array<double, 2> friction_at(Drive drive, double slip_ratio, double slip_angle_deg) {
    // So fast, and so hard to turn, that the slip stays as it was set while the carcass settles.
    drive.car.body.inertia = Vec3{1e9f, 1e9f, 1e9f};
    drive.on_each_axle([](AxleSettings& axle) { axle.wheel.inertia = 1e5f; });
    const double tread = 1000;
    drive.scenario.rate_hz = 1000;
    drive.scenario.start = {
        .speed = static_cast<float>(tread * (1 - slip_ratio)),
        .side_speed = static_cast<float>(tread * std::tan(slip_angle_deg * radians_per_degree)),
        .wheel_spin = std::vector<float>(4, tread / radius)};
    const GroundHit hit = drive.run(0.05).back().wheel[0].hit;
    return {hit.forward_force / hit.load, -hit.sideways_force / hit.load};
}

TEST(TyreCurve, EachDirectionPeaksAndFallsWhereItsSettingsSay) {
    Drive drive;
    drive.on_each_axle([](AxleSettings& axle) {
        axle.tyre = {.grip = 1.2f,
                     .sliding_grip = 0.6f,
                     .peak_slip_ratio = 0.2f,
                     .sliding_slip_ratio = 0.6f,
                     .sideways_grip = 0.9f,
                     .sideways_sliding_grip = 0.8f,
                     .peak_slip_angle_deg = 6,
                     .sliding_slip_angle_deg = 20,
                     .load_sensitivity = 0};
    });
    EXPECT_PERCENT(friction_at(drive, 0.2, 0)[0], 1.2, 0.5);
    EXPECT_PERCENT(friction_at(drive, 0.6, 0)[0], 0.6, 0.5);
    EXPECT_PERCENT(friction_at(drive, -0.9, 0)[0], -0.6, 0.5);
    EXPECT_LT(friction_at(drive, 0.1, 0)[0], 1.1);
    EXPECT_NEAR(friction_at(drive, 0.45, 0)[0], 0.9, 0.25);
    EXPECT_PERCENT(friction_at(drive, 0, 6)[1], 0.9, 0.5);
    EXPECT_PERCENT(friction_at(drive, 0, -20)[1], -0.8, 0.5);
}

TEST(TyreCurve, BothSlipsShareOneEllipseOfGrip) {
    Drive drive;
    drive.on_each_axle([](AxleSettings& axle) { axle.tyre.sideways_grip = 0.8f; });
    const auto [forward, sideways] =
        friction_at(drive, 0.06, std::atan(0.8 * std::tan(8 * radians_per_degree)) / radians_per_degree);
    EXPECT_PERCENT(forward, 0.6 * grip, 1);
    EXPECT_PERCENT(sideways, 0.8 * 0.8, 1);
}

TEST_P(Tyre, ParksOnASlopeWithoutCreep) {
    scenario.ground.slope_deg = 25;
    for (const auto& [heading, rate] : {std::pair(0, 60), {90, 50}, {180, 20}, {41, 144}}) {
        scenario.start.heading_deg = heading;
        scenario.rate_hz = rate;
        const Log log = run(66, {{.brake = 1}});
        EXPECT_LT(distance(log.at_time(6), log.back()), 5e-5) << heading << " degrees at " << rate << " Hz";
    }
}

TEST_P(Tyre, SlidesDownIce) {
    scenario.ground = {{.grip = 0.12f}, 15};
    const double slope = 15 * radians_per_degree;
    EXPECT_PERCENT(run(4, {{.brake = 1}}).acceleration(2, 4),
                   -g * (std::sin(slope) - 0.12 * sliding_grip * std::cos(slope)), 1);
}

TEST_P(Tyre, RollsDownASlopeWithItsWheelsInertia) {
    scenario.ground.slope_deg = 4;
    EXPECT_PERCENT(run(5).acceleration(2, 5), -g * std::sin(4 * radians_per_degree) * mass / rolling_mass,
                   0.3);
}

TEST_P(Tyre, LockedWheelsStopInTheSlidingDistanceAndStayStill) {
    on_each_axle([](AxleSettings& axle) { axle.brake_torque = 1e5f; });
    scenario.start = {.heading_deg = 25, .speed = 20};
    const Log log = run(7, {{.brake = 1}});
    EXPECT_PERCENT(log.distance(), 20 * 20 / (2 * sliding_grip * g), 2);
    EXPECT_NEAR(log.at_time(1).wheel[0].hit.slip_ratio, -1, 1e-5);
    EXPECT_EQ(log.at_time(1).wheel[0].skid, 1);
    EXPECT_LT(log.most(pace, 6), 1e-3);
}

TEST_P(Tyre, ALightBrakeWorksDownToStandstill) {
    scenario.start.speed = 2;
    EXPECT_PERCENT(run(9, {{.brake = 0.02f}}).distance(),
                   2 * 2 / (2 * 4 * 0.02 * brake_torque / radius / rolling_mass), 1.5);
}

TEST_P(Tyre, BrakesHoldAgainstDrive) {
    scenario.start.gear = 1;
    EXPECT_LT(run(8, {{.throttle = 0.4f, .brake = 1, .wheel_torque = {400, 400, 0, 0}}}).distance(), 0.002);
}

TEST_P(Tyre, WheelTorqueGivesTheSameThrustOnAnyWheels) {
    for (const std::vector<float>& torques :
         {std::vector<float>{250, 250, 0, 0}, {0, 0, 250, 250}, {125, 125, 125, 125}}) {
        EXPECT_PERCENT(run(3, {{.wheel_torque = torques}}).acceleration(1, 3), 500 / radius / rolling_mass,
                       0.5);
    }
}

TEST_P(Tyre, InTheAirAWheelSpinsUpAndTheBodyTurnsTheOtherWay) {
    car.body.inertia = Vec3{1500, 1600, 400};
    scenario.start.height = 20;
    const CarSnapshot end = run(1, {{.wheel_torque = {0, 0, 90, 0}}}).back();
    EXPECT_PERCENT(end.wheel[2].spin, 90 / wheel_inertia, 0.1);
    EXPECT_PERCENT(end.angular_velocity.x, -90.0 / 1500, 0.5);
    EXPECT_FALSE(end.wheel[2].grounded);
    EXPECT_EQ(end.wheel[2].compression, 0);
    EXPECT_EQ(end.wheel[2].skid, 0);
}

TEST_P(Tyre, WheelDampingSlowsASpinExponentially) {
    on_each_axle([](AxleSettings& axle) { axle.wheel.damping = 0.45f; });
    scenario.start = {.height = 30, .wheel_spin = {100, 100, 100, 100}};
    EXPECT_PERCENT(run(2).back().wheel[0].spin, 100 * std::exp(-2 * 0.45 / wheel_inertia), 0.5);
}

TEST_P(Tyre, SpinningWheelsHandTheirMomentumToTheCar) {
    scenario.start.wheel_spin = {0, 0, 120, 120};
    EXPECT_PERCENT(run(4).back().speed, 2 * wheel_inertia * 120 / radius / rolling_mass, 2);
}

TEST_P(Tyre, OnIceThrustIsTheSlidingFrictionOfTheDrivenAxle) {
    scenario.ground.grip = 0.1f;
    const Log log = run(3, {{.wheel_torque = {0, 0, 300, 300}}});
    const double friction = 0.1 * sliding_grip, free_wheels = 2 * wheel_inertia / (radius * radius);
    const double spinning_up = 600 - friction * mass * g / 2 * radius;  // This torque lifts the nose too.
    const double rear_load = mass * g / 2 + spinning_up / wheelbase;
    EXPECT_PERCENT(log.acceleration(1, 3),
                   friction * rear_load / (mass + free_wheels - friction * mass * height / wheelbase), 1);
    EXPECT_GT(log.back().wheel[2].hit.slip_ratio, 0.9);
}

TEST_P(Tyre, RollingResistanceAndTheSurfacesDragAddUpAndNeverRollTheCarBack) {
    on_each_axle([](AxleSettings& axle) { axle.tyre.rolling_resistance = 0.02f; });
    scenario.ground.surface = ScenarioSurfaceKind::grass;
    scenario.start.speed = 4;
    const Log log = run(10);
    EXPECT_PERCENT(log.acceleration(1, 4), -(0.02 + surfaces::grass.rolling_drag) * g * mass / rolling_mass,
                   0.5);
    EXPECT_LT(pace(log.back()), 1e-3);
    EXPECT_EQ(log.back().wheel[0].hit.surface.id, surfaces::grass.id);
}

TEST_P(Tyre, ALoadedTyreHasLessFriction) {
    on_each_axle([](AxleSettings& axle) {
        axle.tyre.load_sensitivity = 0.2f;
        axle.brake_torque = 1e5f;
    });
    car.body.center_of_mass = Vec3{0, 0.4f, 0};
    scenario.start.speed = 30;
    const GroundHit front = run(2, {{.brake = 1}}).back().wheel[0].hit;
    EXPECT_GT(front.load, 1.15 * mass * g / 4);
    EXPECT_PERCENT(-front.forward_force / front.load,
                   sliding_grip * (1 - 0.2 * (front.load / (mass * g / 4) - 1)), 0.2);
}

TEST_P(Tyre, EachWheelFollowsItsOwnPatch) {
    scenario.patches = {{{.grip = 0.1f}, {0, -100}, {100, 100}}};
    scenario.start.speed = 10;
    const CarSnapshot end = run(0.3, {{.brake = 0.3f}}).back();
    EXPECT_EQ(end.wheel[0].spin, 0);
    EXPECT_GT(end.wheel[1].spin, 25);
    EXPECT_LT(end.angular_velocity.y, 0);
}

TEST_P(Tyre, TheHandbrakeLocksTheRearAndSwingsTheTail) {
    scenario.start.speed = 15;
    const Log log = run(1.5, {{.steer = 0.3f}, {.t = 0.5, .handbrake = 1}});
    EXPECT_EQ(log.at_time(0.7).wheel[2].spin, 0);
    EXPECT_GT(log.at_time(0.7).wheel[0].spin, 35);
    EXPECT_GT(log.most(body_slip_deg), 20);
    EXPECT_GT(log.at_time(1).wheel[2].hit.slip_angle, 0);
}

TEST_P(Tyre, PlainRollingIsNoSkid) {
    for (const float speed : {-6.0f, 0.2f, 40.0f}) {
        scenario.start.speed = speed;
        EXPECT_EQ(run(2).most([](const CarSnapshot& s) { return s.wheel[0].skid + s.wheel[3].skid; }), 0);
    }
}

TEST_P(Tyre, SteeringTorqueCentresTheWheelsAndGoesLightAtTheLimit) {
    car.steering.trail = 0.02f;
    car.axles[0].tyre.grip = 0.8f;
    scenario.start.speed = 20;
    const auto trail_at = [&](float steer) {
        const CarSnapshot end = run(1.5, {{.steer = steer}}).back();
        EXPECT_LT(end.steering_torque * steer, 0);
        return end.steering_torque / (end.wheel[0].hit.sideways_force + end.wheel[1].hit.sideways_force);
    };
    EXPECT_GT(trail_at(0.02f), 0.045);
    EXPECT_PERCENT(trail_at(-0.7f), 0.02, 1);
}

}  // namespace
}  // namespace chicane::test
