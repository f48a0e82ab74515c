#pragma once

#include <cstdint>

#include "chicane/geometry.hpp"
#include "chicane/surface.hpp"

namespace chicane {

/// The ground under a wheel, as a plane.
struct Contact {
    Point point;  ///< Any point of the plane near the tyre.
    Vec3 normal{0, 1, 0};
    Vec3 velocity;  ///< Of the ground under the tyre's centre, averaged over the next step.
    Surface surface;
    std::uint64_t collider = 0;  ///< User data, returned in the ground hit.
};

}  // namespace chicane
