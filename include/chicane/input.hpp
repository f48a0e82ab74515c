#pragma once

#include <optional>

#include "chicane/controls.hpp"
#include "chicane/snapshot.hpp"

// From keys, sticks and triggers to Controls (docs/input-and-camera.md). Reading the devices is the caller's
// job.

namespace chicane {

struct InputSettings {
    float key_rise = 3;  ///< How fast a held key moves its axis, in units per second.
    float key_fall = 3;  ///< How fast the axis returns.
    bool snap = true;    ///< The opposite key starts from zero.
    float stick_dead_zone = 0.19f;
    float stick_curve = 1;  ///< An exponent; over 1 gives finer steering near the middle.
    float trigger_dead_zone = 0.05f;
    float standstill_speed = 0.5f;  ///< Below this speed in m/s, braking changes direction.
};

/// The player's current input. Keys and a gamepad can be used together.
struct PlayerInput {
    bool left = false;
    bool right = false;
    bool forward = false;  ///< Drives forward, and brakes while in reverse.
    bool back = false;     ///< Brakes, and reverses from a standstill.
    bool handbrake = false;

    float stick = 0;            ///< -1 (left) to 1 (right), as the device gives it
    float forward_trigger = 0;  ///< 0 to 1
    float back_trigger = 0;     ///< 0 to 1
};

class InputShaper {
public:
    /// Throws SettingError.
    explicit InputShaper(const InputSettings& settings = {});

    /// Button presses are queued for the next update, so none is lost between steps.
    void shift_up() { ++shifts_; }
    void shift_down() { --shifts_; }
    void switch_gearbox_mode() { switch_mode_ = !switch_mode_; }

    /// Call before each physics step, with the snapshot from the last step.
    [[nodiscard]] Controls update(const PlayerInput& input, const CarSnapshot& car, float dt);

private:
    [[nodiscard]] int shifted_gear(const CarSnapshot& car) const;

    InputSettings settings_;
    float steer_ = 0, forward_ = 0, back_ = 0;
    int shifts_ = 0;
    bool switch_mode_ = false;
    std::optional<GearboxMode> mode_;
};

}  // namespace chicane
