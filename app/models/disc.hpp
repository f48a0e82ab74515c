#pragma once

#include <optional>
#include <vector>

#include "chicane/geometry.hpp"

namespace chicane::app {

/// The cylinder that a wheel fills.
struct Disc {
    Vec3 hub;
    Vec3 axle{1, 0, 0};
    float radius = 0, width = 0;

    /// How far a point is along the axle, and how far from it.
    [[nodiscard]] float along(const Vec3& point) const;
    [[nodiscard]] float out(const Vec3& point) const;

    [[nodiscard]] float bottom() const { return hub.y - radius; }
};

/// The turn that takes the steering and the camber out of a wheel whose axle points to the left.
[[nodiscard]] Quat straightened(const Disc& wheel);

/// Round these points, whatever their shape.
[[nodiscard]] Disc disc_about(const Vec3& axle, const std::vector<Vec3>& points);

/// The upright disc that the points form, steered and cambered as it may be; nothing if they are not round.
[[nodiscard]] std::optional<Disc> round_disc(const std::vector<Vec3>& points);

}  // namespace chicane::app
