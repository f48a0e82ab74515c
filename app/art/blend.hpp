#pragma once

#include <algorithm>
#include <cmath>

#include "chicane/vector_math.hpp"

// Soft versions of step, min and max, and signed distances (negative inside), for shaping things.

namespace chicane::app {

inline float smooth_step(float from, float to, float x) {
    const float t = std::clamp((x - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/// Rounded where a and b are within `reach` of each other. Its curvature is continuous, so reflections flow.
inline float smooth_max(float a, float b, float reach) {
    const float overlap = std::max(reach - std::abs(a - b), 0.0f) / reach;
    return std::max(a, b) + overlap * overlap * overlap * reach / 6;
}

inline float smooth_min(float a, float b, float reach) {
    return -smooth_max(-a, -b, reach);
}

template <class T>
inline T mix(const T& a, const T& b, float share) {
    return a + (b - a) * share;
}

inline float distance_from_origin(float x, float y) {
    return std::sqrt(x * x + y * y);
}

inline float rounded_rectangle_distance(float x, float y, float half_x, float half_y, float radius) {
    const float dx = std::abs(x) - half_x + radius, dy = std::abs(y) - half_y + radius;
    return distance_from_origin(std::max(dx, 0.0f), std::max(dy, 0.0f)) + std::min(std::max(dx, dy), 0.0f) -
           radius;
}

}  // namespace chicane::app
