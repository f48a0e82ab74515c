#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_haptic.h>

#include <string>

namespace chicane::app {

/// A gamepad, a wheel, or a wheel's pedals or shifter, with its motors.
class Joystick {
public:
    explicit Joystick(int device);
    Joystick(const Joystick&) = delete;
    Joystick& operator=(const Joystick&) = delete;
    ~Joystick();

    [[nodiscard]] SDL_JoystickID id() const { return id_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool is_pad() const { return pad_ != nullptr; }

    /// SDL knows it as a steering wheel.
    [[nodiscard]] bool is_known_wheel() const;

    [[nodiscard]] int axis_count() const;
    [[nodiscard]] float axis(int index) const;
    [[nodiscard]] float pad_axis(SDL_GameControllerAxis axis) const;

    // Each runs out soon unless it is given again, so a game that hangs lets go.
    void rumble(float heavy, float light);
    void push(float torque_to_the_right);

private:
    void start_force();

    SDL_Joystick* joystick_;
    SDL_GameController* pad_ = nullptr;
    SDL_Haptic* haptic_ = nullptr;
    SDL_JoystickID id_;
    std::string name_;
    int force_ = -1;
    bool force_tried_ = false, rumbling_ = false, pushing_ = false;
};

}  // namespace chicane::app
