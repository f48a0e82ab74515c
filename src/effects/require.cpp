#include "effects/require.hpp"

#include "chicane/error.hpp"
#include "vehicle/settings/ranges.hpp"

namespace chicane::detail {

void require_within(std::string_view key, double value, double min, double max) {
    // Compared as floats, so that a float setting may equal its limit.
    const auto single = static_cast<float>(value);
    if (single >= static_cast<float>(min) && single <= static_cast<float>(max)) return;
    throw SettingError(std::string(key),
                       "must be from " + shown(min) + " to " + shown(max) + ", not " + shown(value));
}

}  // namespace chicane::detail
