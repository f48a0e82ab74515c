#pragma once

#include "drive/hud/minimap.hpp"
#include "drive/stage.hpp"

namespace chicane::app {

inline constexpr Spot minimap_size{200, 130};

/// Top left: place and lap, over the order of the cars near the watched one.
void draw_positions(const Canvas& canvas, const Referee& referee, const Stage& stage);

/// Top right: this lap with its sectors, the last and the best. `record` is the lap to beat, and `delta` how
/// far behind it the car is now.
void draw_timing(const Canvas& canvas, const Referee& referee, int car, const std::optional<Lap>& record,
                 std::optional<double> delta);

/// Bottom left.
void draw_minimap(const Canvas& canvas, const Minimap& map, const Stage& stage,
                  const std::optional<Point>& ghost = {});

/// The starting lights, at a time on the race's clock.
void draw_countdown(const Canvas& canvas, double time);

/// Violet for one that beats the record, teal for one that beats the best of this drive, and else amber.
[[nodiscard]] Ink sector_ink(const Lap& lap, int sector, const std::optional<Lap>& best,
                             const std::optional<Lap>& record);

}  // namespace chicane::app
