#pragma once

#include <iosfwd>

#include "platform/window.hpp"

namespace chicane::app {

void write_png(std::ostream& stream, const Picture& picture);

}  // namespace chicane::app
