#include <array>

#include "vehicle/parameters.hpp"
#include "vehicle/settings/defaults.hpp"

namespace chicane::detail {

void fill_assists(AssistSettings& assists) {
    // In the order of AssistPreset.
    static constexpr std::array<AssistParameters, 5> presets{{
        {},
        {.abs = 1, .traction_control = 0.3f, .speed_sensitive_steering = 1, .counter_steer = 0.5f},
        {.abs = 1, .traction_control = 1, .speed_sensitive_steering = 1, .counter_steer = 0.8f},
        {.abs = 1,
         .traction_control = 1,
         .stability_control = 1,
         .speed_sensitive_steering = 1,
         .counter_steer = 0.8f},
        {.abs = 1,
         .traction_control = 0.2f,
         .speed_sensitive_steering = 1,
         .counter_steer = 0.9f,
         .drift = 1,
         .air_control = 1,
         .self_righting = 1},
    }};
    const AssistParameters& preset = presets.at(static_cast<std::size_t>(assists.preset));
    fill(assists.abs, preset.abs);
    fill(assists.traction_control, preset.traction_control);
    fill(assists.stability_control, preset.stability_control);
    fill(assists.counter_steer,
         preset.counter_steer * fill(assists.speed_sensitive_steering, preset.speed_sensitive_steering));
    fill(assists.drift, preset.drift);
    fill(assists.air_control, preset.air_control);
    fill(assists.self_righting, preset.self_righting);
}

}  // namespace chicane::detail
