#pragma once

#include <vector>

#include "chicane/surface.hpp"

namespace chicane::app {

/// What covers the ground, seen from above. Each cell holds the distance to the edge of each covering, so
/// edges are far finer than the cells. The ground's shader and the tyres both read this one map.
struct GroundMap {
    static constexpr float far = 30;

    /// Eight floats, as the shader reads them. Distances are in metres, negative inside.
    struct Cell {
        float asphalt = far;
        float gravel = far;
        float snow = far;
        float ice = far;
        float across = far;  ///< To the left of the nearest road's centre line.
        float dash = -far;   ///< That line is painted where this is positive.
        float apron = far;   ///< To the nearest paved area, which has no lanes.
        float mown = 0;      ///< 1 on kept lawns, 0 in the wild.
    };

    float min_x = 0, min_z = 0;  ///< Of the first cell's centre.
    float spacing = 2;
    int columns = 0, rows = 0;
    std::vector<Cell> cells;

    /// Asphalt lies over ice, ice over snow, snow over gravel, and the rest is grass.
    [[nodiscard]] Surface surface_at(double x, double z) const;

    /// One of the cell's fields, between the cells. Beyond the map its border goes on.
    [[nodiscard]] float sample(float Cell::* field, double x, double z) const;
};

}  // namespace chicane::app
