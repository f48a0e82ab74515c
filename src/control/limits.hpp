#pragma once

#include <algorithm>
#include <cmath>

#include "chicane/error.hpp"
#include "vehicle/settings/ranges.hpp"

namespace chicane::detail {

/// Clamped, with NaN as 0.
template <class T>
T tamed(T value, T low, T high) {
    return std::clamp(std::isnan(value) ? T(0) : value, low, high);
}

inline float tamed_time(float dt) {
    return tamed(dt, 0.0f, 10.0f);
}

}  // namespace chicane::detail
