#include "level/road.hpp"

#include "art/blend.hpp"
#include "art/shapes.hpp"

namespace chicane::app {

namespace {

constexpr float station_spacing = 2;

/// Carries a road on from its last station, along an arc or, with no curvature, a straight.
void extend(Road& road, float reach, float curvature) {
    const Road::Station start = road.stations.back();
    const Vec3 forward = cross(start.left, y_axis);
    const int count = static_cast<int>(std::ceil(reach / station_spacing - 0.01f));
    for (int i = 1; i <= count; ++i) {
        const float run = reach * static_cast<float>(i) / static_cast<float>(count), turn = run * curvature;
        const Vec3 left = start.left * std::cos(turn) - forward * std::sin(turn);
        const Vec3 moved = curvature == 0 ? forward * run : (start.left - left) * (1 / curvature);
        road.stations.push_back({start.position + moved, left, start.along + run, curvature});
    }
}

}  // namespace

Road road_through(std::span<const Bend> bends, float width) {
    const auto corner = [&](std::size_t i) { return Vec3{bends[i].x, 0, bends[i].z}; };
    const auto heading_to = [&](std::size_t i) { return normalized(corner(i) - corner(i - 1)); };
    Road road{{{corner(0), cross(y_axis, heading_to(1))}}, width / 2};
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const Vec3 in = heading_to(i), out = i + 1 < bends.size() ? heading_to(i + 1) : in;
        const float turn = std::atan2(cross(in, out).y, dot(in, out)), radius = bends[i].radius;
        const float to_corner = dot(corner(i) - road.stations.back().position, in);
        extend(road, to_corner - radius * std::tan(std::abs(turn) / 2), 0);
        if (radius > 0) extend(road, radius * std::abs(turn), std::copysign(1 / radius, turn));
    }
    return road;
}

std::vector<RoadNeighbour> neighbours(const Road& road, const Lattice& lattice, float reach) {
    std::vector<RoadNeighbour> found;
    std::vector<int> slots(static_cast<std::size_t>(lattice.columns) * lattice.rows, -1);
    const int span = static_cast<int>((reach + station_spacing) / lattice.spacing) + 1;
    for (std::size_t i = 1; i < road.stations.size(); ++i) {
        const Road::Station &from = road.stations[i - 1], &to = road.stations[i];
        const Vec3 run = to.position - from.position;
        const auto column = static_cast<int>((from.position.x - lattice.min_x) / lattice.spacing);
        const auto row = static_cast<int>((from.position.z - lattice.min_z) / lattice.spacing);
        for (int r = std::max(row - span, 0); r <= std::min(row + span, lattice.rows - 1); ++r) {
            for (int c = std::max(column - span, 0); c <= std::min(column + span, lattice.columns - 1); ++c) {
                const Vec3 offset = lattice.point(c, r) - from.position;
                const float share = std::clamp(dot(offset, run) / dot(run, run), 0.0f, 1.0f);
                const float distance = length(offset - run * share);
                const int index = r * lattice.columns + c;
                int& slot = slots[index];
                if (distance >= (slot < 0 ? reach : found[slot].distance)) continue;
                if (slot < 0) {
                    slot = static_cast<int>(found.size());
                    found.emplace_back();
                }
                found[slot] = {index, distance, std::copysign(distance, cross(run, offset).y),
                               mix(from.along, to.along, share), from.position + run * share};
            }
        }
    }
    return found;
}

}  // namespace chicane::app
