#include "art/car/hull.hpp"

#include "art/blend.hpp"

namespace chicane::app {

namespace {

/// To a curve from a place that is `over` beyond it, measured along the axis of its values.
float square_to(float over, const Contour::Sample& curve) {
    return over / distance_from_origin(1, curve.slope);
}

}  // namespace

Contour::Sample Contour::operator()(float at) const {
    const auto slope_after = [&](std::size_t i) {
        return (knots[i + 1].value - knots[i].value) / (knots[i + 1].at - knots[i].at);
    };
    float slope = slope_after(0);
    Sample sample{knots[0].value + slope * (at - knots[0].at), slope};
    for (std::size_t i = 1; i + 1 < knots.size(); ++i) {
        const float past = at - knots[i].at, turn = slope_after(i) - slope;
        const float near = std::max(1 - std::abs(past) / knots[i].rounding, 0.0f);
        sample.value += turn * smooth_max(past, 0, knots[i].rounding);
        sample.slope += turn * (past > 0 ? 1 - near * near / 2 : near * near / 2);
        slope += turn;
    }
    return sample;
}

float Hull::to_top(const Vec3& p) const {
    const Contour::Sample curve = top(p.z);
    return square_to(p.y + crown * p.x * p.x - curve.value, curve);
}

float Hull::to_nose(const Vec3& p) const {
    const Contour::Sample curve = nose(p.y);
    return square_to(p.z + nose_sweep * p.x * p.x - curve.value, curve);
}

float Hull::to_tail(const Vec3& p) const {
    const Contour::Sample curve = tail(p.y);
    return square_to(curve.value + tail_sweep * p.x * p.x - p.z, curve);
}

float Hull::to_side(const Vec3& p) const {
    return std::abs(p.x) + section(p.y).value - plan(p.z).value;
}

float Hull::distance(const Vec3& p) const {
    const float front = to_nose(p), back = to_tail(p), above = to_top(p), side = to_side(p);
    // The edge round the top is rounded by one amount along the sides, and by others at the ends.
    const float end = std::max(front, back), at_end = smooth_step(-0.35f, 0.1f, end);
    const float rounding = mix(
        shoulder_rounding, mix(tail_rounding, nose_rounding, smooth_step(-0.3f, 0.3f, front - back)), at_end);
    return smooth_max(smooth_max(smooth_max(front, back, 0.2f), side, corner_rounding), above, rounding);
}

}  // namespace chicane::app
