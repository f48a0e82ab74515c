#pragma once

#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"

namespace chicane::app {

/// Where a tyre is on its two curves, which hold for its load at rest and a surface of grip 1.
struct GripInUse {
    struct Place {
        float slip = 0, grip = 0;
    };

    Place forward;
    Place sideways;  ///< Its slip is in degrees.
};

/// The wheel must carry a load.
[[nodiscard]] GripInUse grip_in_use(const CarModel& model, const CarSnapshot& car, int wheel);

}  // namespace chicane::app
