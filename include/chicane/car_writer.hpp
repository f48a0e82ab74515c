#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "chicane/error.hpp"
#include "chicane/settings.hpp"

// Writing car files (docs/car-file.md). Unset settings stay unset, so their defaults are still computed from
// the others.

namespace chicane {

/// The text of a car file that reads back as exactly `car`. Given the text of an existing file as `original`,
/// it changes only what differs, and keeps the comments, order, spelling and line ends.
/// Throws SettingError for a car that is not valid, and Error for an `original` that is not.
[[nodiscard]] std::string format_car(const CarSettings& car, std::string_view original = {});

/// Writes format_car's text atomically, replacing any existing file. Model and clip paths are expected as
/// read_car_file returns them, and are written relative to the car file.
void write_car_file(const std::filesystem::path& path, const CarSettings& car,
                    std::string_view original = {});

/// The text that load_car reads: a car file's, or a built-in car's.
[[nodiscard]] std::string load_car_text(std::string_view name_or_path,
                                        const std::filesystem::path& folder = {});

}  // namespace chicane
