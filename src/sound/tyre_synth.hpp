#pragma once

#include "sound/cues.hpp"
#include "sound/noise.hpp"

namespace chicane::detail {

/// Tread blocks that stick and slip near 1 kHz. Each row of them rings at its own unsteady pitch.
class SquealSynth {
public:
    SquealSynth(std::uint32_t seed, float rate);
    void add(Block& sum, const ClipLevel& level);

private:
    struct Row {
        Row(float row_hz, float row_level, float rate)
            : hz(row_hz), level(row_level), drift(7, rate), tremble(260, rate), swell(38, rate) {}

        float hz, level;
        Wander drift, tremble, swell;
        Oscillator tone;
        Slope gain;
    };

    float rate_;
    Random random_;
    Glide pitch_, volume_;
    std::array<Row, 3> rows_;
    BandNoise rasp_;
};

/// The noise of tyres on the ground, and of the wind.
class NoiseSynth {
public:
    NoiseSynth(std::uint32_t seed, float rate);
    void add(Block& sum, const NoiseCue& cue);

private:
    void add_stones(Block& noise, const NoiseCue& cue, float share);

    float rate_;
    Random random_;
    WhiteNoise noise_;
    Glide tyres_, hz_, crunch_, wind_;
    Wander gusts_;
    Slope level_;
    Resonators bands_;
    float stone_ = 0, stone_kept_, until_stone_ = 0;
};

}  // namespace chicane::detail
