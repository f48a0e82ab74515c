#pragma once

#include <cstdint>

#include "art/blend.hpp"

namespace chicane::app {

/// From 0 to 1, and always the same for the same numbers.
inline float random_at(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(y) * 0x85ebca77U ^
                         static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return static_cast<float>((bits ^ (bits >> 15)) >> 8) / (1 << 24);
}

/// Rolls between 0 and 1 about once a unit, and repeats after `period`, a power of two.
inline float smooth_noise(float x, float y, int seed, int period = 1 << 20) {
    const float left = std::floor(x), top = std::floor(y);
    const auto corner = [&](int dx, int dy) {
        return random_at((static_cast<int>(left) + dx) & (period - 1),
                         (static_cast<int>(top) + dy) & (period - 1), seed);
    };
    const float u = smooth_step(0, 1, x - left), v = smooth_step(0, 1, y - top);
    return mix(mix(corner(0, 0), corner(1, 0), u), mix(corner(0, 1), corner(1, 1), u), v);
}

/// Smooth noise with ever finer, fainter detail on top.
inline float layered_noise(float x, float y, int layers, int seed, int period = 1 << 20) {
    float sum = 0, total = 0;
    for (int layer = 0; layer < layers; ++layer) {
        const auto frequency = static_cast<float>(1 << layer);
        sum += smooth_noise(x * frequency, y * frequency, seed + layer, period << layer) / frequency;
        total += 1 / frequency;
    }
    return sum / total;
}

}  // namespace chicane::app
