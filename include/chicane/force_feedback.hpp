#pragma once

#include <optional>

#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"

// The force for a player's steering wheel (docs/input-and-camera.md). Sending it to the device is the
// caller's job.

namespace chicane {

struct SteeringWheel {
    float angle_deg = 0;   ///< From the centre, positive to the right.
    float lock_deg = 225;  ///< The angle that gives full steering input.
};

/// The tyres' self-aligning torque, with damping so that a released wheel does not oscillate.
class ForceFeedback {
public:
    /// Call once per frame, with the latest wheel angle. Returns a fraction of the wheel's maximum torque,
    /// from -1 (left) to 1. Returns 0 if no time has passed, as in a pause.
    [[nodiscard]] float update(const CarModel& model, const CarSnapshot& car, const SteeringWheel& wheel,
                               float dt);

private:
    std::optional<float> last_position_;
    float last_rate_ = 0, spring_force_ = 0, frame_time_ = 0;
};

}  // namespace chicane
