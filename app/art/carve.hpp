#pragma once

#include "art/sculpt.hpp"

// Works on part of a mesh. Triangles are split along the part's edge, so that it is crisp at any size.

namespace chicane::app {

/// The places where all of these fields are negative. Each should be nearly flat across one triangle.
using Region = std::vector<DistanceField>;

void recolour(Mesh& mesh, const Region& region, const Material& material);

void cut_away(Mesh& mesh, const Region& region);

/// Moves what is in a region to where `sink` says, and walls the hollow that this leaves.
void carve(Mesh& mesh, const Region& region, const std::function<Vec3(const Vec3&)>& sink,
           const Material& floor, const Material& wall);

}  // namespace chicane::app
