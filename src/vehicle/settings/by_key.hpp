#pragma once

#include "chicane/settings_by_key.hpp"
#include "vehicle/settings/field.hpp"

namespace chicane::detail {

using chicane::get_setting;
using chicane::list_settings;
using chicane::same_settings;
using chicane::set_setting;
using chicane::Setting;
using chicane::SettingKind;
using chicane::SettingValue;

}  // namespace chicane::detail
