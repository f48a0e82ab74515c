#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "files/part_file.hpp"

namespace chicane {

/// A file that is written whole or not at all: it takes its name only on commit.
class OutputFile {
public:
    /// Throws Error if the path cannot be written.
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    [[nodiscard]] std::ostream& stream() { return stream_; }

    /// Throws std::system_error if a write has failed, as on a full disk.
    void check() const;

    /// Checks, then puts the file in place.
    void commit();

private:
    std::filesystem::path path_, destination_;
    std::optional<detail::PartFile> part_;
    std::filebuf file_;
    std::ostream stream_{&file_};
};

/// Whether an output there is written as it goes, and replaces nothing: a pipe, a device, or a standard
/// output that is being added to a file.
[[nodiscard]] bool is_stream(const std::filesystem::path& path);

/// Where a path leads through its symbolic links, even if no file is there yet.
[[nodiscard]] std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace chicane
