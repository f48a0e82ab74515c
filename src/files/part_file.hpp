#pragma once

#include <filesystem>

namespace chicane::detail {

/// The file beside an output that is written first, and then renamed. A process that is killed leaves it
/// behind, and the next one that writes to that folder removes it.
class PartFile {
public:
    explicit PartFile(const std::filesystem::path& output);
    ~PartFile();
    PartFile(const PartFile&) = delete;
    PartFile& operator=(const PartFile&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    int lock_;
};

}  // namespace chicane::detail
