#include "race/files/surveyed_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "chicane/vector_math.hpp"
#include "race/loop.hpp"

namespace chicane::detail {

namespace {

constexpr double widest_road = 100;

Point level(Point way) {
    way.y = 0;
    return way;
}

/// From the Earth's centre, with Z to the north pole and X toward the origin's meridian.
Point on_the_ellipsoid(double latitude, double longitude) {
    constexpr double equator_radius = 6378137, flattening = 1 / 298.257223563;
    constexpr double eccentricity_squared = flattening * (2 - flattening);
    const double sine = std::sin(latitude), cosine = std::cos(latitude);
    const double radius = equator_radius / std::sqrt(1 - eccentricity_squared * sine * sine);
    return {radius * cosine * std::cos(longitude), radius * cosine * std::sin(longitude),
            radius * (1 - eccentricity_squared) * sine};
}

/// Whether each pair of points lies across the road, as it does unless the edges were surveyed one by one.
bool pairs_lie_across(const std::vector<Point>& left, const std::vector<Point>& right) {
    const auto middle = [&](int i) { return around(left, i) + (around(right, i) - around(left, i)) * 0.5; };
    for (int i = 0; i < std::ssize(left); ++i) {
        const Point across = level(left[i] - right[i]);
        const auto slant_to = [&](const Point& way) {
            return dot(across, way) / std::max(length(across) * length(way), 1e-9);
        };
        // At a corner, any line between those square to the two chords lies across.
        const double in = slant_to(level(middle(i) - middle(i - 1))),
                     out = slant_to(level(middle(i + 1) - middle(i)));
        if (length(across) > widest_road) return false;
        if (in * out > 0 && std::min(std::abs(in), std::abs(out)) > 0.2) return false;
    }
    return true;
}

/// For each point of `from`, the nearest place on `edge`. It walks along the edge from the last one, and so
/// keeps to its own road at a crossing.
std::vector<Point> nearest_along(const std::vector<Point>& edge, const std::vector<Point>& from) {
    const int count = static_cast<int>(edge.size());
    std::vector<Point> nearest;
    int chord = 0;
    for (const Point& point : from) {
        const auto place_on = [&](int i) {
            const Point start = around(edge, i), way = around(edge, i + 1) - start;
            const double share = dot(level(point - start), way) / std::max(dot(level(way), way), 1e-9);
            return start + way * std::clamp(share, 0.0, 1.0);
        };
        const auto gap_to = [&](int i) { return length(level(place_on(i) - point)); };
        // The edges may start at different places. From there, it looks past a repeated point or noise.
        const int reach = nearest.empty() ? count / 2 : 4;
        for (bool moved = true; moved;) {
            const int start = chord;
            for (int i = start - reach; i <= start + reach; ++i)
                if (gap_to(i) < gap_to(chord)) chord = (i % count + count) % count;
            moved = chord != start;
        }
        nearest.push_back(place_on(chord));
    }
    return nearest;
}

}  // namespace

Point typical_place(std::span<const Point> places) {
    Point typical;
    for (const auto axis : {&Point::x, &Point::z}) {
        std::array some{places.front().*axis, places[places.size() / 2].*axis, places.back().*axis};
        std::ranges::sort(some);
        typical.*axis = some[1];
    }
    return typical;
}

Point metres_from_degrees(const Point& place, const Point& origin) {
    const double latitude = -origin.z * radians_per_degree;
    const Point way =
        on_the_ellipsoid(-place.z * radians_per_degree, (place.x - origin.x) * radians_per_degree) -
        on_the_ellipsoid(latitude, 0);
    return {way.y, place.y, way.x * std::sin(latitude) - way.z * std::cos(latitude)};
}

RoadBetweenEdges road_between(const std::vector<Point>& left, const std::vector<Point>& right) {
    const std::vector<Point> opposite = pairs_lie_across(left, right) ? right : nearest_along(right, left);
    RoadBetweenEdges road;
    double leftness = 0;
    for (int i = 0; i < std::ssize(left); ++i) {
        const Point across = left[i] - opposite[i], ahead = around(left, i + 1) - around(left, i - 1);
        const double width = length(level(across));
        const auto half = static_cast<float>(std::min(width / 2, 1e6));
        road.points.push_back(
            {opposite[i] + across * 0.5, half, half, static_cast<float>(std::atan2(across.y, width))});
        leftness += across.x * ahead.z - across.z * ahead.x;
    }
    road.sides_swapped = leftness < 0;
    for (CircuitPoint& point : road.points) point.banking *= road.sides_swapped ? -1 : 1;
    return road;
}

}  // namespace chicane::detail
