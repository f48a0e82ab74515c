#pragma once

#include <cstdint>
#include <memory>

#include "tools/scenario_world.hpp"

namespace chicane {

/// Plays a scenario step by step.
class ScenarioRun {
public:
    explicit ScenarioRun(Scenario scenario, Simd path = best_simd());

    [[nodiscard]] bool finished() const { return steps_done_ >= step_count_; }
    void step();

    [[nodiscard]] double time() const { return static_cast<double>(steps_done_) / scenario_.rate_hz; }
    [[nodiscard]] float time_step() const { return static_cast<float>(1 / scenario_.rate_hz); }
    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] CarSnapshot snapshot() const { return world_->host().snapshot(car_); }
    [[nodiscard]] std::uint64_t state_hash() const { return world_->host().state_hash(car_); }

private:
    void take(const ScenarioInput& input);
    void hold_speed(float target);

    Scenario scenario_;
    std::unique_ptr<ScenarioWorld> world_;
    CarId car_;
    std::int64_t step_count_, steps_done_ = 0;
    std::size_t next_input_ = 0;
    Controls controls_;
    std::array<WheelInput, max_wheels> wheel_inputs_;
    std::optional<float> cruise_;
    float cruise_pedal_ = 0;  ///< What it has learnt that the speed needs.
};

}  // namespace chicane
