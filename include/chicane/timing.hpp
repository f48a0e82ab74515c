#pragma once

#include "chicane/snapshot.hpp"

// Physics at a fixed step, drawn at any frame rate (docs/input-and-camera.md).

namespace chicane {

class FixedStepClock {
public:
    /// A frame longer than `longest_frame` counts as that long, so a slow machine slows the game down and
    /// does not fall ever further behind. Throws Error unless both are positive.
    explicit FixedStepClock(double step = 1.0 / 60, double longest_frame = 0.25);

    /// Lets a frame's time pass, and returns the number of steps that are now due.
    [[nodiscard]] int advance(double seconds);

    [[nodiscard]] float step() const { return static_cast<float>(step_); }

    /// The time that the last frame counted as. Give this to cameras and effects.
    [[nodiscard]] float frame_time() const { return static_cast<float>(frame_time_); }

    /// Where the frame lies between the last two steps, 0 to 1.
    [[nodiscard]] float blend() const;

private:
    double step_, longest_frame_;
    double frame_time_ = 0, unspent_ = 0;
};

[[nodiscard]] Pose interpolate(const Pose& before, const Pose& after, float blend);

/// The car between two snapshots taken `step` seconds apart; the step tells how many turns a fast wheel made.
/// What cannot be blended, such as the gear, is that of `after`, and so is everything across a teleport.
[[nodiscard]] CarSnapshot interpolate(const CarSnapshot& before, const CarSnapshot& after, float blend,
                                      float step);

}  // namespace chicane
