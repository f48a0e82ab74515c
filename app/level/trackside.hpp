#pragma once

#include "level/landscape.hpp"
#include "level/level.hpp"

// What lines a road. An offset is to the left of the centre line, and `from` and `to` are metres along it.

namespace chicane::app {

/// A line beside part of a road.
struct Verge {
    const Road& road;
    float offset = 0;
    float from = 0, to = 1e9f;
};

/// Red and white kerbs on the inside of each bend, and on the outside where a car runs wide after it.
void add_kerbs(Level& level, const Landscape& land, const Road& road, float from, float to);

void add_guard_rail(Level& level, const Landscape& land, const Verge& verge);

/// A wall that nobody sees and nothing jumps over. It stops what comes from the road's side.
void add_boundary(Level& level, const Landscape& land, const Verge& verge);

/// Copies about `spacing` apart, with their +X toward the road.
void line_up(Scatter& scatter, const Landscape& land, const Verge& verge, float spacing);

}  // namespace chicane::app
