#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace chicane::app {

/// A glTF 2 file as a .glb that shows the same, with only the features that assimp reads rightly. Nothing
/// for a file of another format. Throws a std::runtime_error that does not name the file.
[[nodiscard]] std::optional<std::string> plain_gltf(const std::filesystem::path& path);

}  // namespace chicane::app
