#pragma once

#include <string>

namespace chicane {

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
};

}  // namespace chicane
