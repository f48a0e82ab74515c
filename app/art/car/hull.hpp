#pragma once

#include <vector>

#include "chicane/geometry.hpp"

namespace chicane::app {

/// Straight lines between knots, with each corner rounded. The first and last lines go on for ever.
struct Contour {
    struct Knot {
        float at = 0, value = 0;
        float rounding = 0.1f;  ///< How far to each side the corner is spread.
    };

    struct Sample {
        float value = 0, slope = 0;
    };

    Contour(std::initializer_list<Knot> points) : knots(points) {}

    [[nodiscard]] Sample operator()(float at) const;

    std::vector<Knot> knots;
};

/// A solid drawn as on a draughtsman's sheet: from the side, from above and from the front. It has no bottom.
struct Hull {
    Contour top;      ///< Height along Z.
    Contour nose;     ///< Z of the front, by height.
    Contour tail;     ///< Z of the back, by height.
    Contour plan;     ///< Half the width along Z.
    Contour section;  ///< What is taken off that, by height.

    // How far the top, nose and tail have curved away 1 m from the middle.
    float crown = 0, nose_sweep = 0, tail_sweep = 0;

    // Of the edges: nose and tail to side, side to top, nose to top and tail to top.
    float corner_rounding = 0.3f, shoulder_rounding = 0.12f, nose_rounding = 0.12f, tail_rounding = 0.12f;

    // Distances to its faces, and to the whole.
    [[nodiscard]] float to_top(const Vec3& p) const;
    [[nodiscard]] float to_nose(const Vec3& p) const;
    [[nodiscard]] float to_tail(const Vec3& p) const;
    [[nodiscard]] float to_side(const Vec3& p) const;
    [[nodiscard]] float distance(const Vec3& p) const;
};

}  // namespace chicane::app
