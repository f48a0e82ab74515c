#pragma once

#include "sound/noise.hpp"

namespace chicane::detail {

/// Thumps through the suspension, and crashes of the body.
class ImpactSynth {
public:
    ImpactSynth(std::uint32_t seed, float rate);

    /// `thump` and `crash` are the strengths, from 0 to 1, of any that start in this block.
    void add(Block& sum, float thump, float crash, float volume);

private:
    float rate_;
    Random random_;
    WhiteNoise noise_;
    float thump_ = 0, crash_ = 0, crumple_ = 1;
    Slope thump_gain_, crash_gain_;
    Oscillator body_;
    Filter knock_, shatter_;
    Resonators panels_;
};

}  // namespace chicane::detail
