#pragma once

#include <optional>
#include <string>
#include <vector>

namespace chicane {

inline constexpr int max_cylinders = 16;

enum class EngineSound { synth, simple, four_channel };

/// The [sound] table of a car file.
struct SoundSettings {
    EngineSound engine = EngineSound::synth;
    std::string low_accel;
    std::string low_decel;
    std::string high_accel;
    std::string high_decel;
    std::string skid;
    float pitch_multiplier = 1;
    float low_pitch_min = 1;
    float low_pitch_max = 6;
    float high_pitch_multiplier = 0.25f;
    float doppler_level = 1;
    float max_distance = 500;

    std::optional<int> cylinders;
    std::optional<int> banks;
    std::vector<float> firing_order;
    float exhaust_length = 2.6f;
    float muffler = 0.5f;
    float backfire = 0.15f;
    float turbo = 0;

    float engine_volume = 1;
    float skid_volume = 1;
    float road_volume = 1;
    float wind_volume = 1;
    float impact_volume = 1;
};

}  // namespace chicane
