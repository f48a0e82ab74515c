#pragma once

#include <filesystem>

#include "chicane/recording.hpp"
#include "screens/profile/stored_file.hpp"

namespace chicane::app {

/// The player's recordings. The last few drives are kept unasked; those that were saved stay for good.
class ReplayShelf {
public:
    static constexpr std::size_t recent_count = 10;

    explicit ReplayShelf(const std::filesystem::path& folder)
        : saved_(inside(folder, "replays")), recent_(inside(saved_, "recent")) {}

    /// Never replaces a file. Throws std::runtime_error.
    std::filesystem::path save(const Recording& recording) const;

    /// Where to keep a drive for a while: a name that no file has.
    [[nodiscard]] std::filesystem::path new_recent_file(const Recording& recording) const;
    void remove_old_recent() const;

    /// Newest first.
    [[nodiscard]] std::vector<std::filesystem::path> saved() const;
    [[nodiscard]] std::vector<std::filesystem::path> recent() const;

    [[nodiscard]] const std::filesystem::path& folder() const { return saved_; }

private:
    std::filesystem::path saved_, recent_;
};

}  // namespace chicane::app
