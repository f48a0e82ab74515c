#pragma once

#include "sound/dsp.hpp"

namespace chicane::detail {

/// Puts a new sample between each two. Up to a third of the old rate, the images are under -60 dB.
class RateDoubler {
public:
    std::array<Block, 2> pass(const Block& input) {
        std::copy(recent_.end() - history, recent_.end(), recent_.begin());
        std::ranges::copy(input, recent_.begin() + history);
        Block between{};
        for (int n = 0; n < reach; ++n) {
            for (int i = 0; i < block_size; ++i)
                between[i] += weights[n] * (recent_[i + reach - 1 - n] + recent_[i + reach + n]);
        }
        std::array<Block, 2> out;
        for (int half = 0; half < 2; ++half) {
            for (std::size_t i = 0; i < block_size / 2; ++i) {
                const std::size_t from = half * block_size / 2 + i;
                out[half][2 * i] = recent_[from + reach - 1];
                out[half][2 * i + 1] = between[from];
            }
        }
        return out;
    }

private:
    static constexpr int reach = 6, history = 2 * reach - 1;

    /// A sinc at 0.5, 1.5 and so on, under a Kaiser window.
    static constexpr std::array<float, reach> weights{0.624312f,  -0.177301f, 0.076196f,
                                                      -0.031697f, 0.010810f,  -0.002320f};
    std::array<float, history + block_size> recent_{};
};

}  // namespace chicane::detail
