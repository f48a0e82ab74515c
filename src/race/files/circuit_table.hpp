#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chicane/circuit.hpp"

namespace chicane::detail {

/// As parse_circuit, and adds to `warnings`, unless that is null, each part of the text that it ignores.
[[nodiscard]] Circuit parse_circuit_table(std::string_view text, std::string_view file_name,
                                          std::vector<std::string>* warnings);

}  // namespace chicane::detail
