#pragma once

#include <variant>
#include <vector>

#include "chicane/geometry.hpp"
#include "chicane/surface.hpp"

namespace chicane {

/// An infinite plane. It may slope, but not be a wall or a ceiling.
struct Plane {
    Point point;
    Vec3 normal{0, 1, 0};
};

/// Heights on a square grid, joined by triangles. Outside the grid, the edge heights continue.
struct Heightfield {
    Point origin;  ///< Of the first sample; heights are measured from its y.
    float spacing = 1;
    int columns = 0;             ///< Samples along X, at least 2.
    std::vector<float> heights;  ///< Row after row along Z, at least 2 rows.
};

/// A rectangle, seen from above, with another surface. A later patch covers an earlier one.
struct Patch {
    double min_x = 0, min_z = 0, max_x = 0, max_z = 0;
    Surface surface;
};

struct Ground {
    std::variant<Plane, Heightfield> shape;
    Surface surface;
    std::vector<Patch> patches;

    [[nodiscard]] Surface surface_at(double x, double z) const;
};

}  // namespace chicane
