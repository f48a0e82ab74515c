#pragma once

#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"
#include "game/hud.hpp"

namespace chicane::app {

/// Between the instruments and the edge of the picture.
inline constexpr float hud_margin = 26;

/// Bottom right: rev counter, speed, gear and pedals.
void draw_dial(const Canvas& canvas, const CarModel& model, const CarSnapshot& car);

/// Bottom left: the car from above, with each wheel's torque and slip. Returns the panel's top left corner.
Spot draw_wheels(const Canvas& canvas, const CarModel& model, const CarSnapshot& car,
                 std::span<const WheelReading> readings);

/// One line of the main keys.
void draw_hint(const Canvas& canvas, float opacity);

/// Every key and button.
void draw_help(const Canvas& canvas);

}  // namespace chicane::app
