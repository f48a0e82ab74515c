#pragma once

#include <cmath>

#include "chicane/model.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::detail {

/// A tyre's force over its load at rest, at each direction's peak slip. It holds for a callback's tyre too.
inline TyreForce peak_friction(const CarModel& model, int wheel) {
    const TyreSettings& tyre = model.corner(wheel).tyre;
    const float load = model.rest_load(wheel),
                angle = *tyre.peak_slip_angle_deg * static_cast<float>(radians_per_degree);
    return {std::abs(model.tyre_force({wheel, *tyre.peak_slip_ratio, 0, load}).forward) / load,
            std::abs(model.tyre_force({wheel, 0, angle, load}).sideways) / load};
}

}  // namespace chicane::detail
