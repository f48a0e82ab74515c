#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace chicane::detail {

/// To follow the file's name.
inline constexpr const char* lfs_pointer_problem =
    "this is a Git LFS pointer, not the asset; fetch that with `git lfs pull`";

/// A clone without Git LFS holds a few lines of text in the place of each large file.
[[nodiscard]] inline bool is_lfs_pointer(std::string_view contents) {
    return contents.starts_with("version https://git-lfs");
}

[[nodiscard]] inline bool holds_lfs_pointer(const std::filesystem::path& path) {
    std::string start(64, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return is_lfs_pointer(start);
}

}  // namespace chicane::detail
