#pragma once

#include <string_view>

namespace chicane::detail {

/// Throws a SettingError for `key` unless min <= value <= max.
void require_within(std::string_view key, double value, double min, double max);

}  // namespace chicane::detail
