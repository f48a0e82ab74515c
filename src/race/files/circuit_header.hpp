#pragma once

#include "race/files/circuit_columns.hpp"
#include "race/files/circuit_warnings.hpp"

namespace chicane::detail {

/// The columns that give one line round the lap: the centre line, or an edge.
struct LineColumns {
    Column eastward, northward, upward;
};

/// What the rows of a circuit file hold, and where.
struct CircuitHeader {
    /// Throws SettingError for a column that is missing, or is there twice.
    CircuitHeader(const std::vector<std::string>& names, std::size_t line, CircuitWarnings& warnings);

    /// For a file with no header, from the number of values in its first row.
    explicit CircuitHeader(std::size_t value_count);

    /// Only of the columns that are used.
    std::array<std::optional<std::size_t>, column_count> cell_of;
    std::size_t cell_count = 0;

    LineColumns first{east, north, height};  ///< The centre line, or else the left edge.
    std::optional<LineColumns> right_edge;
    bool in_degrees = false;
    bool names_sides = false;  ///< The edges are called left and right, and not inner and outer.
};

}  // namespace chicane::detail
