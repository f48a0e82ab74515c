#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "effects/random.hpp"
#include "effects/require.hpp"
#include "math/angles.hpp"

// Sound is made in short blocks. Pitches and filters are set once a block, and gains slope across it.

namespace chicane::detail {

inline constexpr int block_size = 64;
using Block = std::array<float, block_size>;

inline float checked_sample_rate(int sample_rate) {
    require_within("sample_rate", sample_rate, 16000, 192000);
    return static_cast<float>(sample_rate);
}

/// What is left after one sample of something that dies away with this time constant.
inline float decay_per_sample(float seconds, float rate) {
    return std::exp(-1 / (seconds * rate));
}

/// Scales Random::centred to the power per hertz of a noise of level 1 that is spread over 1 kHz.
inline float noise_scale(float rate) {
    return std::sqrt(3 * rate / 2000);
}

/// A value that changes evenly across a block.
struct Slope {
    float from = 0, to = 0;

    [[nodiscard]] float at(int i) const { return from + (to - from) * (static_cast<float>(i) / block_size); }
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

/// A state-variable filter with trapezoidal integrators, which stays quiet and stable while it is retuned.
class Filter {
public:
    Filter() = default;
    Filter(float hz, float q, float rate) { tune(hz, q, rate); }

    void tune(float hz, float q, float rate) {
        const float g = std::tan(pi * std::min(hz / rate, 0.45f));
        damping_ = 1 / q;
        a1_ = 1 / (1 + g * (g + damping_));
        a2_ = g * a1_;
        a3_ = g * a2_;
    }

    float low(float input) { return step(input).low; }

    /// With a gain of 1 in the middle.
    float band(float input) { return step(input).band * damping_; }

private:
    struct Outputs {
        float band, low;
    };

    Outputs step(float input) {
        const float error = input - low_;
        const Outputs out{a1_ * band_ + a2_ * error, low_ + a2_ * band_ + a3_ * error};
        band_ = 2 * out.band - band_;
        low_ = 2 * out.low - low_;
        return out;
    }

    float damping_ = 1, a1_ = 1, a2_ = 0, a3_ = 0, band_ = 0, low_ = 0;
};

/// A point going round the unit circle.
class Oscillator {
public:
    /// Call once a block: it also corrects the radius, which rounding moves.
    void tune(float hz, float rate) {
        const float angle = 2 * pi * hz / rate;
        turn_cosine_ = std::cos(angle);
        turn_sine_ = std::sin(angle);
        const float correction = 1.5f - 0.5f * (cosine_ * cosine_ + sine_ * sine_);
        cosine_ *= correction;
        sine_ *= correction;
    }

    /// Returns the sine.
    float next() {
        const float cosine = cosine_ * turn_cosine_ - sine_ * turn_sine_;
        sine_ = sine_ * turn_cosine_ + cosine_ * turn_sine_;
        cosine_ = cosine;
        return sine_;
    }

    [[nodiscard]] float cosine() const { return cosine_; }

private:
    float cosine_ = 1, sine_ = 0, turn_cosine_ = 1, turn_sine_ = 0;
};

inline void mix_into(Block& sum, const Block& part, const Slope& gain) {
    for (int i = 0; i < block_size; ++i) sum[i] += part[i] * gain.at(i);
}

}  // namespace chicane::detail
