#include "platform/joystick.hpp"

#include <SDL.h>

#include <algorithm>

namespace chicane::app {

namespace {

constexpr Uint32 effect_milliseconds = 250;

SDL_HapticEffect steering_force(float to_the_right) {
    SDL_HapticEffect effect{};
    effect.constant.type = SDL_HAPTIC_CONSTANT;
    effect.constant.direction.type = SDL_HAPTIC_STEERING_AXIS;
    effect.constant.length = effect_milliseconds;
    // SDL gives a force by where it comes from, so a positive one turns the wheel left.
    effect.constant.level = static_cast<Sint16>(-32767 * std::clamp(to_the_right, -1.0f, 1.0f));
    return effect;
}

}  // namespace

Joystick::Joystick(int device)
    : joystick_(SDL_JoystickOpen(device)), id_(SDL_JoystickGetDeviceInstanceID(device)) {
    if (joystick_ == nullptr) return;
    if (const char* name = SDL_JoystickName(joystick_)) name_ = name;
    if (SDL_IsGameController(device) && !is_known_wheel()) pad_ = SDL_GameControllerOpen(device);
}

Joystick::~Joystick() {
    if (haptic_ != nullptr) SDL_HapticClose(haptic_);
    if (pad_ != nullptr) SDL_GameControllerClose(pad_);
    if (joystick_ != nullptr) SDL_JoystickClose(joystick_);
}

bool Joystick::is_known_wheel() const {
    return SDL_JoystickGetType(joystick_) == SDL_JOYSTICK_TYPE_WHEEL;
}

int Joystick::axis_count() const {
    return SDL_JoystickNumAxes(joystick_);
}

float Joystick::axis(int index) const {
    return static_cast<float>(SDL_JoystickGetAxis(joystick_, index)) / SDL_JOYSTICK_AXIS_MAX;
}

float Joystick::pad_axis(SDL_GameControllerAxis axis) const {
    return is_pad() ? static_cast<float>(SDL_GameControllerGetAxis(pad_, axis)) / SDL_JOYSTICK_AXIS_MAX : 0;
}

void Joystick::rumble(float heavy, float light) {
    const auto level = [](float share) {
        return static_cast<Uint16>(share > 0.02f ? 65535 * std::min(share, 1.0f) : 0);
    };
    const bool wanted = level(heavy) > 0 || level(light) > 0;
    if (wanted || rumbling_) SDL_JoystickRumble(joystick_, level(heavy), level(light), effect_milliseconds);
    rumbling_ = wanted;
}

void Joystick::start_force() {
    force_tried_ = true;
    if (SDL_InitSubSystem(SDL_INIT_HAPTIC) != 0) return;
    haptic_ = SDL_HapticOpenFromJoystick(joystick_);
    if (haptic_ == nullptr) return;
    SDL_HapticSetAutocenter(haptic_, 0);  // The tyres centre it.
    SDL_HapticEffect effect = steering_force(0);
    force_ = SDL_HapticNewEffect(haptic_, &effect);
}

void Joystick::push(float torque_to_the_right) {
    const bool wanted = std::abs(torque_to_the_right) > 0;
    if (!wanted && !pushing_) return;
    if (!force_tried_) start_force();
    if (force_ < 0) return;
    SDL_HapticEffect effect = steering_force(wanted ? torque_to_the_right : 0);
    SDL_HapticUpdateEffect(haptic_, force_, &effect);
    SDL_HapticRunEffect(haptic_, force_, 1);
    pushing_ = wanted;
}

}  // namespace chicane::app
