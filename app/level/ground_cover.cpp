#include "level/ground_cover.hpp"

#include "art/noise.hpp"

namespace chicane::app {

namespace {

Lattice lattice_of(const GroundMap& map) {
    return {map.min_x, map.min_z, map.spacing, map.columns, map.rows};
}

/// Where two coverings meet, the corner between them is filled in, as at a real junction.
void join(float& field, float distance, const Vec3& point, float wander) {
    if (wander > 0) distance += 2 * wander * (layered_noise(point.x / 17, point.z / 17, 3, 5) - 0.5f);
    field = std::min(std::min(field, distance) < 8 ? smooth_min(field, distance, 4) : distance, field);
}

template <class Visit>
void for_cells_near(GroundMap& map, const Plot& plot, Visit visit) {
    const Lattice lattice = lattice_of(map);
    for (int row = 0; row < map.rows; ++row) {
        if (std::abs(lattice.point(0, row).z - plot.z) > plot.length / 2 + GroundMap::far) continue;
        for (int column = 0; column < map.columns; ++column) {
            const Vec3 point = lattice.point(column, row);
            const float distance = plot.distance(point);
            if (distance < GroundMap::far) visit(map.cells[row * map.columns + column], distance, point);
        }
    }
}

}  // namespace

float Plot::distance(const Vec3& point) const {
    return rounded_rectangle_distance(point.x - x, point.z - z, width / 2, length / 2, radius);
}

GroundMap ground_map_over(const Plot& area) {
    GroundMap map{.min_x = area.x - area.width / 2, .min_z = area.z - area.length / 2};
    map.columns = static_cast<int>(area.width / map.spacing) + 1;
    map.rows = static_cast<int>(area.length / map.spacing) + 1;
    map.cells.resize(static_cast<std::size_t>(map.columns) * map.rows);
    return map;
}

void cover(GroundMap& map, Covering covering, const Plot& plot, float wander) {
    for_cells_near(map, plot, [&](GroundMap::Cell& cell, float distance, const Vec3& point) {
        join(cell.*covering, distance, point, wander);
    });
}

void cover(GroundMap& map, Covering covering, const Road& road, float wander) {
    const Lattice lattice = lattice_of(map);
    for (const RoadNeighbour& near : neighbours(road, lattice, road.half_width + GroundMap::far)) {
        const Vec3 point = lattice.point(near.index % map.columns, near.index / map.columns);
        join(map.cells[near.index].*covering, near.distance - road.half_width, point, wander);
    }
}

void mark_lanes(GroundMap& map, const Road& road, float margin) {
    constexpr float period = 12, dash_length = 4.5f;
    for (const RoadNeighbour& near : neighbours(road, lattice_of(map), road.half_width + 2 * map.spacing)) {
        GroundMap::Cell& cell = map.cells[near.index];
        cell.across = near.across;
        // Between two roads `across` changes sign too, so the line is allowed only near a true centre.
        const bool on_line =
            near.distance < 1.5f * map.spacing && near.along > margin && near.along < road.length() - margin;
        cell.dash =
            on_line ? dash_length / 2 - std::abs(std::remainder(near.along, period)) : -GroundMap::far;
    }
}

void mow(GroundMap& map, const Plot& lawn) {
    for_cells_near(map, lawn, [](GroundMap::Cell& cell, float distance, const Vec3&) {
        cell.mown = std::max(cell.mown, smooth_step(6, -6, distance));
    });
}

}  // namespace chicane::app
