#pragma once

#include <filesystem>

#include "chicane/recording.hpp"
#include "level/level.hpp"

// Recordings of free driving. They name their level and do not hold it.

namespace chicane::app {

/// The RecordingSetup::world of a drive on a user's level.
[[nodiscard]] std::string world_of_level(const std::filesystem::path& path, float scale);

/// The same of a drive in a crowd of so many cars.
[[nodiscard]] std::string world_of_crowd(int cars);

/// Throws Error for a world that is no level, or a level whose file has gone.
[[nodiscard]] Level level_of(const RecordingSetup& setup);

/// For people to read.
[[nodiscard]] std::string name_of_drive_world(const RecordingSetup& setup);

/// A WorldMaker.
[[nodiscard]] std::unique_ptr<RecordableWorld> make_drive_world(const RecordingSetup& setup);

}  // namespace chicane::app
