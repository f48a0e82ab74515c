#pragma once

#include <filesystem>

namespace chicane::app {

/// The game's folder among the user's data, as the platform has it. Throws Error if it cannot be made.
[[nodiscard]] std::filesystem::path default_user_folder();

}  // namespace chicane::app
