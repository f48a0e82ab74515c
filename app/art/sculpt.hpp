#pragma once

#include <functional>

#include "art/mesh.hpp"

namespace chicane::app {

/// About the distance to a surface, and negative inside it.
using DistanceField = std::function<float(const Vec3&)>;

/// The surface of a field within some bounds, in triangles about `cell` across. Vertices lie on it and take
/// its own normals, so reflections are smooth however the triangles fall.
[[nodiscard]] Mesh sculpt(const DistanceField& field, const Bounds& bounds, float cell,
                          const Material& material);

}  // namespace chicane::app
