#pragma once

#include <span>
#include <vector>

#include "chicane/circuit.hpp"

// From places as they were surveyed to a centre line near the origin.

namespace chicane::detail {

/// A place amid these, even if one of them is mistyped.
[[nodiscard]] Point typical_place(std::span<const Point> places);

/// Both have the longitude in X and minus the latitude in Z, in degrees of WGS 84. The result is in metres
/// east and south of the origin, on the plane that touches the Earth there. The height stays as it is.
[[nodiscard]] Point metres_from_degrees(const Point& place, const Point& origin);

struct RoadBetweenEdges {
    std::vector<CircuitPoint> points;  ///< One for each point of the edges. Their heights give the banking.
    bool sides_swapped = false;        ///< The edge that was called left lies to the right.
};

/// The two edges have as many points, in the order of driving.
[[nodiscard]] RoadBetweenEdges road_between(const std::vector<Point>& left, const std::vector<Point>& right);

}  // namespace chicane::detail
