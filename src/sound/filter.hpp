#pragma once

#include "sound/dsp.hpp"

namespace chicane::detail {

/// The response of a filter with two poles.
struct Biquad {
    float b0 = 0, b1 = 0, b2 = 0, a1 = 0, a2 = 0;
};

/// The bilinear transform's tan(pi hz / rate), by a fraction that is within 1% of it up to 0.45 of the rate.
inline float prewarped(float hz, float rate) {
    const float x = pi * std::min(hz / rate, 0.45f);
    return x * (15 - x * x) / (15 - 6 * x * x);
}

inline Biquad low_pass(float hz, float q, float rate) {
    const float k = prewarped(hz, rate), damping = k / q, scale = 1 / (1 + damping + k * k);
    const float b = k * k * scale;
    return {b, 2 * b, b, 2 * (k * k - 1) * scale, (1 - damping + k * k) * scale};
}

/// With this gain in the middle.
inline Biquad band_pass(float hz, float q, float rate, float gain = 1) {
    const float k = prewarped(hz, rate), damping = k / q, scale = 1 / (1 + damping + k * k);
    const float b = gain * damping * scale;
    return {b, 0, -b, 2 * (k * k - 1) * scale, (1 - damping + k * k) * scale};
}

class Filter {
public:
    explicit Filter(const Biquad& response = {}) : response_(response) {}

    void tune(const Biquad& response) { response_ = response; }

    float pass(float x) {
        const float y = response_.b0 * x + response_.b1 * x1_ + response_.b2 * x2_ - response_.a2 * y2_ -
                        response_.a1 * y1_;
        x2_ = x1_;
        x1_ = x;
        y2_ = y1_;
        y1_ = y;
        return y;
    }

    Block pass(Block samples) {
        for (float& sample : samples) sample = pass(sample);
        return samples;
    }

private:
    Biquad response_;
    float x1_ = 0, x2_ = 0, y1_ = 0, y2_ = 0;
};

/// A low pass, then four band passes side by side, added up. The four fit in one vector, and work while the
/// processor waits on the low pass, so they cost next to nothing.
class Resonators {
public:
    static constexpr int count = 4;

    /// `direct` is the gain of what goes round the band passes.
    explicit Resonators(float direct = 0) : direct_(direct) {}

    void cut_above(float hz, float rate) { top_.tune(low_pass(hz, 0.6f, rate)); }

    void tune(int index, float hz, float q, float rate, float gain) {
        const Biquad response = band_pass(hz, q, rate, gain);
        b0_[index] = response.b0;
        a1_[index] = response.a1;
        a2_[index] = response.a2;
    }

    Block pass(const Block& input) {
        Block out;
        std::array<Lanes, block_size + 2> y;
        y[0] = older_;
        y[1] = newer_;
        Filter top = top_;
        float x1 = x1_, x2 = x2_;
        for (int i = 0; i < block_size; ++i) {
            out[i] = top.pass(input[i]);
            const float rise = out[i] - x2;
            x2 = x1;
            x1 = out[i];
            for (int n = 0; n < count; ++n)
                y[i + 2][n] = b0_[n] * rise - a2_[n] * y[i][n] - a1_[n] * y[i + 1][n];
        }
        top_ = top;
        x1_ = x1;
        x2_ = x2;
        older_ = y[block_size];
        newer_ = y[block_size + 1];
        for (int i = 0; i < block_size; ++i)
            out[i] = direct_ * out[i] + (y[i + 2][0] + y[i + 2][1]) + (y[i + 2][2] + y[i + 2][3]);
        return out;
    }

private:
    using Lanes = std::array<float, count>;
    float direct_;
    Filter top_{{.b0 = 1}};
    Lanes b0_{}, a1_{}, a2_{}, older_{}, newer_{};
    float x1_ = 0, x2_ = 0;
};

}  // namespace chicane::detail
