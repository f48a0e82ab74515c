#pragma once

#include <algorithm>
#include <vector>

#include "chicane/camera.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::test {

/// Where a point is in the camera's own axes, in metres.
inline Vec3 seen_from(const CameraView& view, const Point& point) {
    return rotate(inverse(view.pose.rotation), offset_between(view.pose.position, point));
}

/// In a picture of 16 by 9.
inline bool in_picture(const CameraView& view, const Point& point) {
    const Vec3 seen = seen_from(view, point);
    const float half_height = seen.z * std::tan(view.field_of_view / 2);
    return std::abs(seen.y) < half_height && std::abs(seen.x) < half_height * 16 / 9;
}

/// The furthest that a place strays from the line between those of the frames before and after.
inline float ripple(const std::vector<Vec3>& places) {
    float largest = 0;
    for (std::size_t i = 1; i + 1 < places.size(); ++i)
        largest = std::max(largest, length(places[i] - (places[i - 1] + places[i + 1]) * 0.5f));
    return largest;
}

}  // namespace chicane::test
