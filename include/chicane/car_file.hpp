#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "chicane/error.hpp"
#include "chicane/settings.hpp"

// Car files (docs/car-file.md). What these functions return is valid for a CarModel. For a bad file they
// throw an Error that names the file, the line and the key.

namespace chicane {

/// Paths of sound clips and the model in the result are relative to the working directory, not the file.
[[nodiscard]] CarSettings read_car_file(const std::filesystem::path& path);

/// `file_name` is for messages.
[[nodiscard]] CarSettings parse_car(std::string_view text, std::string_view file_name);

/// The cars that come with Chicane.
[[nodiscard]] std::vector<std::string> builtin_car_names();

/// A car file, relative to `folder`, or else a built-in car by its name.
[[nodiscard]] CarSettings load_car(std::string_view name_or_path, const std::filesystem::path& folder = {});

}  // namespace chicane
