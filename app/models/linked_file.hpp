#pragma once

#include <filesystem>
#include <string>

namespace chicane::app {

/// The bytes of a texture or a buffer that a model names. Throws Error.
[[nodiscard]] std::string read_linked_file(std::string name, const std::filesystem::path& model);

/// Throws Error.
[[nodiscard]] std::string bytes_of(const std::filesystem::path& path);

}  // namespace chicane::app
