#pragma once

#include <cmath>
#include <numbers>

namespace chicane {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// Turns a minute for each radian a second.
inline constexpr float rpm_per_spin = 30 / pi;

struct SineCosine {
    double sine, cosine;
};

/// By plain arithmetic, since each platform's sin and cos round differently and would change a car's bits.
inline SineCosine sine_cosine(double angle) {
    const double x = std::remainder(angle, 2 * std::numbers::pi);
    double sine = 1, cosine = 1;
    for (int n = 30; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    return {sine * x, cosine};
}

inline double tangent(double angle) {
    const SineCosine both = sine_cosine(angle);
    return both.sine / both.cosine;
}

}  // namespace chicane
