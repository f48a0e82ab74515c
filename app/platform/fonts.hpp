#pragma once

#include <string_view>

namespace chicane::app {

/// The bytes of TrueType files.
[[nodiscard]] std::string_view label_font_file();
[[nodiscard]] std::string_view display_font_file();

}  // namespace chicane::app
