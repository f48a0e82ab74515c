#include "tools/scenario_run.hpp"

#include <algorithm>
#include <cmath>

#include "chicane/vector_math.hpp"

namespace chicane {

ScenarioRun::ScenarioRun(const Scenario& scenario, Simd path, int rollback)
    : ScenarioRun(scenario, ScenarioWorld::create(scenario)) {
    world_->host().set_simd(path);
    rollback_ = rollback;
}

ScenarioRun::ScenarioRun(Scenario scenario, std::unique_ptr<ScenarioWorld> world)
    : scenario_(std::move(scenario)),
      world_(std::move(world)),
      car_(world_->host().add(scenario_.car, start_of(scenario_))),
      step_count_(std::llround(scenario_.duration * scenario_.rate_hz)) {
    if (const float gravity = scenario_.car.settings().body.gravity; gravity != BodySettings().gravity)
        world_->host().set_car_gravity(car_, Vec3{0, -gravity, 0});
}

void ScenarioRun::step() {
    if (rollback_ == 0) return advance();
    past_.push_back({driver_, world_->save()});
    if (past_.size() > rollback_) past_.pop_front();
    advance();

    driver_ = past_.front().driver;
    world_->restore(past_.front().world);
    for (std::size_t i = 0; i < past_.size(); ++i) advance();
}

void ScenarioRun::advance() {
    driver_.controls.gear.reset();
    for (; driver_.next_input < scenario_.inputs.size() &&
           scenario_.inputs[driver_.next_input].t <= time() + 1e-9;
         ++driver_.next_input) {
        take(scenario_.inputs[driver_.next_input]);
    }
    if (driver_.cruise) hold_speed(*driver_.cruise);
    world_->host().set_controls(car_, driver_.controls);
    world_->step(car_, time(), time_step());
    ++driver_.steps_done;
}

void ScenarioRun::take(const ScenarioInput& input) {
    if (driver_.cruise && (input.throttle || input.brake)) {
        driver_.cruise.reset();
        driver_.controls.throttle = driver_.controls.brake = driver_.cruise_pedal = 0;
    }
    if (input.cruise) driver_.cruise = input.cruise;
    driver_.controls.throttle = input.throttle.value_or(driver_.controls.throttle);
    driver_.controls.brake = input.brake.value_or(driver_.controls.brake);
    driver_.controls.handbrake = input.handbrake.value_or(driver_.controls.handbrake);
    driver_.controls.steer = input.steer.value_or(driver_.controls.steer);
    driver_.controls.clutch = input.clutch.value_or(driver_.controls.clutch);
    if (input.gear) driver_.controls.gear = input.gear;

    for (int i = 0; i < scenario_.car.wheel_count(); ++i) {
        WheelInput& wheel = driver_.wheel_inputs[i];
        if (!input.wheel_torque.empty()) wheel.torque = input.wheel_torque[i];
        if (!input.wheel_brake_torque.empty()) wheel.brake_torque = input.wheel_brake_torque[i];
        if (!input.wheel_steer_deg.empty())
            wheel.steer_angle = static_cast<float>(input.wheel_steer_deg[i] * radians_per_degree);
        world_->host().set_wheel_input(car_, i, wheel);
    }
}

// Proportional and integral, on one pedal: throttle above 0 and brake below.
void ScenarioRun::hold_speed(float target) {
    const CarSnapshot car = snapshot();
    const int direction = target < 0 ? -1 : 1;
    if (car.gear * direction <= 0 && target != 0) driver_.controls.gear = direction;

    const float shortfall = (target - car.speed) * direction;
    const float pedal = target == 0 ? -2 : driver_.cruise_pedal + 0.6f * shortfall;
    if (std::abs(pedal) < 1) driver_.cruise_pedal += 0.5f * shortfall * time_step();
    driver_.controls.throttle = std::clamp(pedal, 0.0f, 1.0f);
    driver_.controls.brake = std::clamp(-0.5f * pedal, 0.0f, 1.0f);
}

}  // namespace chicane
