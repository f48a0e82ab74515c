#pragma once

#include "models/model_file.hpp"
#include "models/names.hpp"

namespace chicane::app {

/// Triangles of one part that hang together.
struct Piece {
    std::size_t part = 0;
    std::vector<std::size_t> triangles;  ///< Where each begins in the part's indices.
    std::vector<Vec3> points;            ///< Its corners, each once.
    Bounds bounds;
    PartName name;
};

/// In the order of their parts.
[[nodiscard]] std::vector<Piece> pieces_of(const ModelFile& model);

[[nodiscard]] Bounds bounds_of(const std::vector<Vec3>& points);
[[nodiscard]] Bounds bounds_of(const std::vector<Piece>& pieces);

}  // namespace chicane::app
