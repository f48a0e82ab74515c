#pragma once

#include <iosfwd>

#include "game/window.hpp"

namespace chicane::app {

void write_png(std::ostream& stream, const Picture& picture);

}  // namespace chicane::app
