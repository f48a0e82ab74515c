#pragma once

#include "level/ground_cover.hpp"
#include "level/landscape.hpp"
#include "level/level.hpp"

namespace chicane::app {

/// Grows trees, bushes and boulders wherever the ground is wild. They thin out far beyond `bounds`, the area
/// that a car can reach, and collide only inside it.
void plant_woods(Level& level, const Landscape& land, const Plot& bounds);

}  // namespace chicane::app
