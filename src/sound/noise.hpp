#pragma once

#include <vector>

#include "sound/filter.hpp"

namespace chicane::detail {

/// Scales WhiteNoise to the power per hertz of a noise of level 1 that is spread over 1 kHz.
inline float noise_scale(float rate) {
    return std::sqrt(3 * rate / 2000);
}

/// Even from -1 to 1. Several generators take turns, so that the compiler can run them side by side.
class WhiteNoise {
public:
    explicit WhiteNoise(Random& seeds) {
        for (std::uint32_t& state : states_) state = seeds.bits() | 1;
    }

    Block next() {
        Block out;
        auto states = states_;
        for (int i = 0; i < block_size; i += lanes) {
            for (int lane = 0; lane < lanes; ++lane) {
                std::uint32_t& x = states[lane];
                x ^= x << 13;
                x ^= x >> 17;
                x ^= x << 5;
                out[i + lane] = static_cast<float>(static_cast<std::int32_t>(x)) * 0x1p-31f;
            }
        }
        states_ = states;
        return out;
    }

private:
    static constexpr int lanes = 4;
    std::array<std::uint32_t, lanes> states_{};
};

/// Noise in a wide band that never changes. It is filtered once, and each block is cut from a random place.
class BandNoise {
public:
    BandNoise(float hz, float q, float rate, Random& random) {
        WhiteNoise white(random);
        Filter band(band_pass(hz, q, rate, noise_scale(rate)));
        while (samples_.size() < places + block_size) {
            const Block block = band.pass(white.next());
            samples_.insert(samples_.end(), block.begin(), block.end());
        }
    }

    Block next(Random& random) const {
        Block out;
        std::copy_n(samples_.data() + random.bits() % places, block_size, out.begin());
        return out;
    }

private:
    static constexpr std::size_t places = 2048;
    std::vector<float> samples_;
};

}  // namespace chicane::detail
