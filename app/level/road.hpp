#pragma once

#include <span>
#include <vector>

#include "chicane/geometry.hpp"

namespace chicane::app {

/// A line on the map, as stations about 2 m apart. Heights are not its business: y is 0.
struct Road {
    struct Station {
        Vec3 position;
        Vec3 left;
        float along = 0;      ///< m from the start
        float curvature = 0;  ///< Positive turning left.
    };

    std::vector<Station> stations;
    float half_width = 0;

    [[nodiscard]] float length() const { return stations.back().along; }
};

struct Bend {
    float x = 0, z = 0;
    float radius = 0;  ///< Of the arc that cuts this corner. The arcs of neighbours must not overlap.
};

/// Straight from the first point to the last, by way of an arc at each one between.
[[nodiscard]] Road road_through(std::span<const Bend> bends, float width);

/// Points at even spacing, row by row along Z.
struct Lattice {
    float min_x = 0, min_z = 0, spacing = 1;
    int columns = 0, rows = 0;

    [[nodiscard]] Vec3 point(int column, int row) const {
        return {min_x + spacing * static_cast<float>(column), 0, min_z + spacing * static_cast<float>(row)};
    }
};

/// How a point of a lattice lies to the nearest place on a road.
struct RoadNeighbour {
    int index = 0;  ///< row * columns + column
    float distance = 0;
    float across = 0;  ///< The distance, but negative on the right.
    float along = 0;
    Vec3 nearest;
};

/// Every point within `reach` of the centre line, once.
[[nodiscard]] std::vector<RoadNeighbour> neighbours(const Road& road, const Lattice& lattice, float reach);

}  // namespace chicane::app
