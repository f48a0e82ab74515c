#pragma once

#include <algorithm>
#include <cmath>
#include <sstream>

#include "chicane/error.hpp"

namespace chicane::detail {

inline void require_within(const char* name, float value, float low, float high) {
    if (value >= low && value <= high) return;
    std::ostringstream problem;
    problem << "must be from " << low << " to " << high << ", not " << value;
    throw SettingError(name, problem.str());
}

/// Clamped, with NaN as 0.
template <class T>
T tamed(T value, T low, T high) {
    return std::clamp(std::isnan(value) ? T(0) : value, low, high);
}

inline float tamed_time(float dt) {
    return tamed(dt, 0.0f, 10.0f);
}

}  // namespace chicane::detail
