#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "vehicle/state.hpp"

// A four-wheeled car is promised to save in 252 bytes, and they are all taken. So a wheel's four inputs are
// kept to 16 significant bits, and in a save their lowest bytes carry what its strut remembers.

namespace chicane::detail {

using SpareBytes = std::array<std::uint8_t, 4>;

/// Rounds each input so that its lowest byte is 0.
inline WheelInputOf<float> with_spare_bytes(const WheelInputOf<float>& input) {
    auto words = std::bit_cast<std::array<std::uint32_t, 4>>(input);
    for (std::uint32_t& word : words) word = (word + 0x7f) & ~0xffu;
    return std::bit_cast<WheelInputOf<float>>(words);
}

inline SpareBytes spare_bytes_of(const WheelInputOf<float>& input) {
    const auto words = std::bit_cast<std::array<std::uint32_t, 4>>(input);
    SpareBytes bytes;
    for (std::size_t i = 0; i < words.size(); ++i) bytes[i] = static_cast<std::uint8_t>(words[i]);
    return bytes;
}

inline void put_spare_bytes(WheelInputOf<float>& input, const SpareBytes& bytes) {
    auto words = std::bit_cast<std::array<std::uint32_t, 4>>(input);
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = (words[i] & ~0xffu) | bytes[i];
    input = std::bit_cast<WheelInputOf<float>>(words);
}

}  // namespace chicane::detail
