#pragma once

#include <filesystem>
#include <fstream>
#include <memory>

#include "chicane/error.hpp"

namespace chicane {

namespace detail {
class PartFile;
}

/// A file that is written whole or not at all: it takes its name only on commit (docs/utilities.md).
/// Target chicane::files.
class OutputFile {
public:
    /// Throws Error if the path cannot be written.
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    [[nodiscard]] std::ostream& stream() { return stream_; }

    /// Throws std::system_error if a write has failed, as on a full disk.
    void check() const;

    /// Checks, then puts the file in place.
    void commit();

    /// Whether an output there is written as it goes, and replaces nothing: a pipe, a device, or a standard
    /// output that is being added to a file.
    [[nodiscard]] static bool is_stream(const std::filesystem::path& path);

    /// Where a path leads through its symbolic links, even if no file is there yet.
    [[nodiscard]] static std::filesystem::path destination_of(const std::filesystem::path& path);

private:
    std::filesystem::path path_, destination_;
    std::unique_ptr<detail::PartFile> part_;
    std::filebuf file_;
    std::ostream stream_{&file_};
};

}  // namespace chicane
