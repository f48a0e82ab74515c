#pragma once

#include "level/ground_map.hpp"
#include "level/road.hpp"

// Lays roads and patches on a ground map.

namespace chicane::app {

/// A rectangle with rounded corners. With the largest radius that fits, a square one is a disc.
struct Plot {
    float x = 0, z = 0;
    float width = 0, length = 0;
    float radius = 0;

    /// To its edge, negative inside.
    [[nodiscard]] float distance(const Vec3& point) const;
};

using Covering = float GroundMap::Cell::*;

/// All grass.
[[nodiscard]] GroundMap ground_map_over(const Plot& area);

/// `wander` is how many metres the edge strays, as that of something loose does.
void cover(GroundMap& map, Covering covering, const Plot& plot, float wander = 0);
void cover(GroundMap& map, Covering covering, const Road& road, float wander = 0);

/// Paints a dashed centre line, but for `margin` metres at each end. A later road's line wins.
void mark_lanes(GroundMap& map, const Road& road, float margin);

void mow(GroundMap& map, const Plot& lawn);

}  // namespace chicane::app
