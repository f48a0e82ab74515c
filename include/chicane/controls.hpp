#pragma once

#include <optional>

#include "chicane/settings.hpp"

// Inputs keep their values until set again. Values out of range are clamped, and NaN counts as 0.

namespace chicane {

inline constexpr int reverse_gear = -1;
inline constexpr int neutral_gear = 0;

/// The driver's inputs.
struct Controls {
    float throttle = 0;   ///< 0 to 1
    float brake = 0;      ///< 0 to 1
    float handbrake = 0;  ///< 0 to 1
    float steer = 0;      ///< -1 (left) to 1 (right)
    float clutch = 0;     ///< 0 (released) to 1 (pressed). Also automatic, unless the engine can stall.

    /// Starts a shift into this gear. An automatic stays in reverse and neutral, and shifts by itself from 1
    /// up.
    std::optional<int> gear;

    /// Overrides the model's transmission mode.
    std::optional<GearboxMode> gearbox_mode;
};

/// Direct input to one wheel, added to the engine, brakes and steering.
struct WheelInput {
    float torque = 0;        ///< N m, positive forward
    float brake_torque = 0;  ///< N m
    float steer_angle = 0;   ///< radians, positive to the right, up to a right angle
    float grip = 1;          ///< multiplies the tyre's grip, 0 to 10
};

}  // namespace chicane
