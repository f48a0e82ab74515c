#pragma once

#include "vehicle/settings/layout.hpp"

namespace chicane::detail {

/// Checks the settings and fills in what was left out. Throws SettingError.
/// The layout that it returns points into `car`.
Layout complete(CarSettings& car);

}  // namespace chicane::detail
