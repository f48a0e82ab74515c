#pragma once

#include <optional>

#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"

// The force for a player's steering wheel (docs/input-and-camera.md). Sending it to the device is the
// caller's job.

namespace chicane {

struct SteeringWheel {
    float angle_deg = 0;   ///< From its middle, positive to the right.
    float lock_deg = 225;  ///< The angle that gives full steering input.
};

/// The tyres' steering torque, with the damping that makes a wheel settle when the player lets go of it.
class ForceFeedback {
public:
    /// Once a frame, with the wheel as it has just been read. Returns a share of the wheel's strength, from
    /// -1 (left) to 1. With no time passing, as in a pause, that is 0.
    [[nodiscard]] float update(const CarModel& model, const CarSnapshot& car, const SteeringWheel& wheel,
                               float dt);

private:
    std::optional<float> last_position_;
    float last_rate_ = 0, spring_force_ = 0, frame_time_ = 0;
};

}  // namespace chicane
