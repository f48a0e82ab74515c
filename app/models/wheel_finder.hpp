#pragma once

#include "models/disc.hpp"
#include "models/pieces.hpp"

namespace chicane::app {

struct FoundWheels {
    std::vector<Disc> wheels;  ///< Empty if the model has no set of wheels that a car could stand on.
    Vec3 forward;              ///< Level.
};

/// Square to `side`: by the names of the wheels, or else of other parts, or else toward +Z or +X.
[[nodiscard]] Vec3 nose_of(const std::vector<Piece>& pieces, const Vec3& side, const Vec3& middle);

/// In a model whose up is +Y.
[[nodiscard]] FoundWheels find_wheels(const std::vector<Piece>& pieces);

}  // namespace chicane::app
