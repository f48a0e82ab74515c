#pragma once

#include "chicane/settings.hpp"

namespace chicane::detail {

/// The settings that name other files. A car file has them relative to itself.
inline std::vector<std::string*> named_files(CarSettings& car) {
    SoundSettings& sound = car.sound;
    return {&sound.low_accel, &sound.low_decel, &sound.high_accel,    &sound.high_decel,
            &sound.skid,      &car.look.model,  &car.look.wheel_model};
}

}  // namespace chicane::detail
