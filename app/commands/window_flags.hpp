#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "render/renderer.hpp"

namespace chicane::app {

struct ShellOptions;

/// What every command with a window takes.
struct WindowFlags {
    std::string size = "1280x720";
    std::optional<Quality> quality;
    bool fullscreen = false;
    bool mute = false;
    std::filesystem::path user_folder;
};

/// Throws Error for a bad size.
[[nodiscard]] ShellOptions shell_options(const WindowFlags& flags, const std::filesystem::path& record = {});

/// The one that the flags name, or else the platform's. If there is none, it says so and gives an empty path.
[[nodiscard]] std::filesystem::path user_folder_of(const WindowFlags& flags);

}  // namespace chicane::app
