#pragma once

#include <filesystem>

#include "chicane/recording.hpp"

// Recording files (docs/recordings.md), usually named *.chicane. Target chicane::race_files.

namespace chicane {

/// The write is atomic.
void write_recording_file(const std::filesystem::path& path, const Recording& recording);

/// Throws an Error that names the file if it is not a recording, truncated, corrupt, or from a later version.
[[nodiscard]] Recording read_recording_file(const std::filesystem::path& path);

}  // namespace chicane
