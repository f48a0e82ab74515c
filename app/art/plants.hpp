#pragma once

#include "art/mesh.hpp"

namespace chicane::app {

// Each stands on the origin, and a seed picks one of many.

[[nodiscard]] Mesh conifer(int seed, Detail detail);
[[nodiscard]] Mesh broadleaf(int seed, std::uint32_t leaf_rgb, Detail detail);
[[nodiscard]] Mesh bush(int seed, Detail detail);
[[nodiscard]] Mesh boulder(int seed);

[[nodiscard]] Mesh under_snow(Mesh tree);

}  // namespace chicane::app
