#pragma once

#include <cstdint>

#include "chicane/geometry.hpp"

namespace chicane::detail {

/// Small, and the same on every platform, which <random> is not.
class Random {
public:
    explicit Random(std::uint32_t seed) : state_(seed * 0x9e3779b97f4a7c15u + 1) { bits(); }

    std::uint32_t bits() {
        state_ = state_ * 6364136223846793005u + 1442695040888963407u;
        return static_cast<std::uint32_t>(state_ >> 32);
    }

    /// From 0 up to 1.
    float unit() { return static_cast<float>(bits() >> 8) * 0x1p-24f; }

    /// From -1 up to 1.
    float centred() { return 2 * unit() - 1; }

    float between(float low, float high) { return low + (high - low) * unit(); }
    Vec3 in_cube() { return {centred(), centred(), centred()}; }

private:
    std::uint64_t state_;
};

}  // namespace chicane::detail
