#pragma once

#include <filesystem>
#include <fstream>

namespace chicane {

/// A file that is written whole or not at all: it takes its name only on commit.
class OutputFile {
public:
    /// Throws Error if the path cannot be written.
    explicit OutputFile(const std::filesystem::path& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    [[nodiscard]] std::ostream& stream() { return stream_; }

    /// Throws std::system_error if a write has failed, as on a full disk.
    void check() const;

    /// Checks, then puts the file in place.
    void commit();

private:
    std::filesystem::path path_, written_;
    std::ofstream stream_;
};

}  // namespace chicane
