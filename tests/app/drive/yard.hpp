#pragma once

#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"
#include "drive/drive.hpp"

namespace chicane::app {

/// A level that is quick to make: flat asphalt, with a wall 3 m behind the start and a cone 20 m ahead of it.
inline Level yard() {
    Level level;
    level.terrain.add_face({{-300, 0, -200}, {-300, 0, 1200}, {300, 0, 1200}, {300, 0, -200}}, {});
    level.structures = {{box({0, 5, -3.5f}, {20, 10, 1}, {})}};
    level.ground = {.columns = 2, .rows = 2, .cells = std::vector<GroundMap::Cell>(4, {.asphalt = -10})};
    level.cones = {{{0, 0, 20}}};
    level.spawns = {
        {"wall", {}}, {"open", {{100, 0, 0}}}, {"roof", {{-100, 2, 0}, rotation_about({0, 0, 1}, pi)}}};
    return level;
}

/// As the panel would.
inline void tune_mass(Drive& drive, float mass) {
    CarSettings tuned = drive.document().settings();
    tuned.body.mass = mass;
    drive.document().edit(tuned, drive.use_car());
}

}  // namespace chicane::app
