#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "chicane/error.hpp"

namespace chicane::app {

/// A clone without Git LFS holds a line of text in the place of each asset. `prefix` starts the Error.
inline void refuse_lfs_pointer(const std::filesystem::path& asset, const std::string& prefix) {
    std::string start(32, '\0');
    std::ifstream(asset, std::ios::binary).read(start.data(), std::ssize(start));
    if (start.starts_with("version https://git-lfs"))
        throw Error(prefix + "this is a Git LFS pointer, not the asset; fetch that with `git lfs pull`");
}

}  // namespace chicane::app
