#pragma once

#include <string_view>

#include "art/mesh.hpp"

namespace chicane::app {

/// Flat capitals and digits, centred on the origin and read from the -Z side. Anything else is a space.
[[nodiscard]] Mesh lettering(std::string_view text, float height, const Material& material);

}  // namespace chicane::app
