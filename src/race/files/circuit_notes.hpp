#pragma once

#include "chicane/circuit.hpp"
#include "race/files/circuit_warnings.hpp"

namespace chicane::detail {

/// Reads the lines of a circuit file that are not its table: comments, titles, and settings such as
/// "# surface: gravel".
class CircuitNotes {
public:
    CircuitNotes(CircuitSettings& settings, CircuitWarnings& warnings)
        : settings_(settings), warnings_(warnings) {}

    /// Takes what follows the #. Throws SettingError for a format that this version cannot read.
    void read_comment(std::size_t line, std::string_view comment);

    /// A line with no #, which sets nothing. Returns whether it looks as if it was meant to.
    bool read_title(std::size_t line, std::string_view title);

    /// Call it last. A circuit that has not named itself takes the name of its file.
    void finish(std::string_view file_name);

private:
    void read_surface(std::size_t line, const std::string& value);

    CircuitSettings& settings_;
    CircuitWarnings& warnings_;
    std::string name_, surface_;
    std::size_t name_line_ = 1;
};

}  // namespace chicane::detail
