#pragma once

#include "chicane/sound_settings.hpp"

namespace chicane::detail {

/// Fills in what was left out. Throws SettingError.
void complete_sound(SoundSettings& sound);

}  // namespace chicane::detail
