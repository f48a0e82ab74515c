#pragma once

#include <cstdint>

#include "chicane/geometry.hpp"
#include "chicane/surface.hpp"

namespace chicane {

/// The ground under a wheel, as a plane.
struct Contact {
    Point point;  ///< Any point of the plane near the tyre.
    Vec3 normal{0, 1, 0};
    Vec3 velocity;  ///< Of the ground under the middle of the tyre, as its mean over the coming step.
    Surface surface;
    std::uint64_t collider = 0;  ///< Comes back in the ground hit.
};

}  // namespace chicane
