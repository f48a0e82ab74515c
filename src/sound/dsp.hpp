#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "chicane/vector_math.hpp"
#include "effects/random.hpp"
#include "vehicle/settings/ranges.hpp"

// Sound is made in short blocks. Pitches and filters are set once a block, and gains slope across it.

namespace chicane::detail {

inline constexpr int block_size = 64;
using Block = std::array<float, block_size>;

/// The time constants with which every part of a voice follows the car.
inline constexpr float pitch_glide = 0.018f, volume_glide = 0.012f;

inline float checked_sample_rate(int sample_rate) {
    require_within("sample_rate", sample_rate, 32000, 192000);
    return static_cast<float>(sample_rate);
}

/// 0, 1, 2 and so on. A loop that reads these is cheaper than one that converts its index.
inline constexpr Block sample_numbers = [] {
    Block numbers{};
    for (int i = 0; i < block_size; ++i) numbers[i] = static_cast<float>(i);
    return numbers;
}();

/// What is left after one sample of something that dies away with a time constant of so many samples.
inline float kept_per_sample(float samples) {
    const float x = 1 / samples;
    return 1 / (1 + x * (1 + x * (0.5f + x / 6)));
}

/// A value that changes evenly across a block.
struct Slope {
    float from = 0, to = 0;

    [[nodiscard]] float at(int i) const { return from + (to - from) / block_size * sample_numbers[i]; }
    [[nodiscard]] bool silent() const { return from == 0 && to == 0; }

    Slope& move_to(float next) { return *this = {to, next}; }
};

/// Follows a target through two lags, which round off both the step and the corner of each new value.
class Glide {
public:
    Glide(float seconds, float rate) : share_(1 - std::exp(-block_size / (seconds * rate))) {}

    void jump(float value) { first_ = value_ = value; }

    Slope toward(float target) {
        const float before = value_;
        first_ += (target - first_) * share_;
        value_ += (first_ - value_) * share_;
        if (target == 0 && first_ + value_ < 1e-5f) jump(0);
        return {before, value_};
    }

private:
    float share_, first_ = 0, value_ = 0;
};

/// Drifts about within -1 and 1, heading for a new place some `hz` times a second.
class Wander {
public:
    Wander(float hz, float rate) : chance_(std::min(hz * block_size / rate, 0.45f)) {}

    float next(Random& random) {
        if (random.unit() < chance_) target_ = random.centred();
        return value_ += (target_ - value_) * 2 * chance_;
    }

private:
    float chance_, target_ = 0, value_ = 0;
};

/// A pure tone.
class Oscillator {
public:
    Block next(float hz, float rate) {
        const float start = turns_, step = std::min(hz / rate, 0.5f);
        const float end = start + step * block_size;
        turns_ = end - static_cast<float>(static_cast<int>(end));
        Block out;
        for (int i = 0; i < block_size; ++i) {
            // A triangle wave, rounded to a sine within a millionth.
            const float turns = start + step * sample_numbers[i];
            const float x = std::abs(turns - static_cast<float>(static_cast<int>(turns)) - 0.5f) - 0.25f;
            const float x2 = x * x;
            out[i] = x * (6.283164f + x2 * (-41.33714f + x2 * (81.34077f - x2 * 70.99343f)));
        }
        return out;
    }

private:
    float turns_ = 0.75f;
};

inline void mix_into(Block& sum, const Block& part, Slope gain) {
    Block scaled;  // Overlaps neither, which lets both loops be vectorised.
    for (int i = 0; i < block_size; ++i) scaled[i] = part[i] * gain.at(i);
    for (int i = 0; i < block_size; ++i) sum[i] += scaled[i];
}

}  // namespace chicane::detail
