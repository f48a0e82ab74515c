#include "tools/scenario_run.hpp"

#include <algorithm>
#include <cmath>

#include "math/angles.hpp"

namespace chicane {

ScenarioRun::ScenarioRun(Scenario scenario, Simd path)
    : scenario_(std::move(scenario)),
      world_(ScenarioWorld::create(scenario_)),
      car_(world_->host().add(scenario_.car, start_of(scenario_))),
      step_count_(std::llround(scenario_.duration * scenario_.rate_hz)) {
    world_->host().set_simd(path);
}

void ScenarioRun::step() {
    controls_.gear.reset();
    for (; next_input_ < scenario_.inputs.size() && scenario_.inputs[next_input_].t <= time() + 1e-9;
         ++next_input_) {
        take(scenario_.inputs[next_input_]);
    }
    if (cruise_) hold_speed(*cruise_);
    world_->host().set_controls(car_, controls_);
    world_->step(car_, time(), time_step());
    ++steps_done_;
}

void ScenarioRun::take(const ScenarioInput& input) {
    if (cruise_ && (input.throttle || input.brake)) {
        cruise_.reset();
        controls_.throttle = controls_.brake = cruise_pedal_ = 0;
    }
    if (input.cruise) cruise_ = input.cruise;
    controls_.throttle = input.throttle.value_or(controls_.throttle);
    controls_.brake = input.brake.value_or(controls_.brake);
    controls_.handbrake = input.handbrake.value_or(controls_.handbrake);
    controls_.steer = input.steer.value_or(controls_.steer);
    if (input.gear) controls_.gear = input.gear;

    for (int i = 0; i < scenario_.car.wheel_count(); ++i) {
        WheelInput& wheel = wheel_inputs_[i];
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
    if (car.gear * direction <= 0 && target != 0) controls_.gear = direction;

    const float shortfall = (target - car.speed) * direction;
    const float pedal = target == 0 ? -0.5f : cruise_pedal_ + 0.6f * shortfall;
    if (std::abs(pedal) < 1) cruise_pedal_ += 0.5f * shortfall * time_step();
    controls_.throttle = std::clamp(pedal, 0.0f, 1.0f);
    controls_.brake = std::clamp(-0.5f * pedal, 0.0f, 1.0f);
}

}  // namespace chicane
