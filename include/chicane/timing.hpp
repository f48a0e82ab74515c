#pragma once

#include "chicane/snapshot.hpp"

// A fixed timestep, with interpolation for any frame rate (docs/input-and-camera.md).

namespace chicane {

class FixedStepClock {
public:
    /// Frame time is capped at `longest_frame`, so a slow machine slows the game down instead of falling
    /// further behind. Throws Error unless both are positive.
    explicit FixedStepClock(double step = 1.0 / 60, double longest_frame = 0.25);

    /// Adds a frame's time, and returns the number of steps to run.
    [[nodiscard]] int advance(double seconds);

    [[nodiscard]] float step() const { return static_cast<float>(step_); }

    /// The last frame's time, after capping. Pass it to cameras and effects.
    [[nodiscard]] float frame_time() const { return static_cast<float>(frame_time_); }

    /// The interpolation factor between the last two steps, 0 to 1.
    [[nodiscard]] float blend() const;

private:
    double step_, longest_frame_;
    double frame_time_ = 0, unspent_ = 0;
};

[[nodiscard]] Pose interpolate(const Pose& before, const Pose& after, float blend);

/// Blends two snapshots taken `step` seconds apart; `step` is needed to count a fast wheel's turns. Discrete
/// values, such as the gear, come from `after`. Across a teleport, everything does.
[[nodiscard]] CarSnapshot interpolate(const CarSnapshot& before, const CarSnapshot& after, float blend,
                                      float step);

}  // namespace chicane
