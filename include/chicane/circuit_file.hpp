#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "chicane/circuit.hpp"

// Circuit files (docs/circuits.md). For a bad file these functions throw an Error that names the file, the
// line and the column. Target chicane::race_files.

namespace chicane {

[[nodiscard]] Circuit read_circuit_file(const std::filesystem::path& path);

/// `file_name` is for messages, and is the default name of the circuit.
[[nodiscard]] Circuit parse_circuit(std::string_view text, std::string_view file_name);

/// The circuits that come with Chicane.
[[nodiscard]] std::vector<std::string> builtin_circuit_names();

/// A circuit file, or else a built-in circuit by its name.
[[nodiscard]] Circuit load_circuit(std::string_view name_or_path);

/// The same, and adds a warning for each column, setting or name in the file that is not understood. The
/// functions above cannot warn: they refuse a misspelt column or an unknown surface, and ignore the rest.
[[nodiscard]] Circuit load_circuit_with_warnings(std::string_view name_or_path,
                                                 std::vector<std::string>& warnings);

}  // namespace chicane
