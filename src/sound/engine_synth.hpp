#pragma once

#include <memory>

#include "sound/cues.hpp"
#include "sound/dsp.hpp"

namespace chicane::detail {

class EngineSynth {
public:
    virtual ~EngineSynth() = default;

    /// The cue's rpm should already glide; its load may jump.
    virtual Block render(const EngineCue& cue) = 0;
};

std::unique_ptr<EngineSynth> make_piston_synth(const SoundSettings& sound, std::uint32_t seed, float rate);
std::unique_ptr<EngineSynth> make_motor_synth(float rate);

inline std::unique_ptr<EngineSynth> make_engine_synth(const CarModel& model, std::uint32_t seed, float rate) {
    const CarSettings& car = model.settings();
    return *car.engine.idle_rpm > 0 ? make_piston_synth(car.sound, seed, rate) : make_motor_synth(rate);
}

}  // namespace chicane::detail
