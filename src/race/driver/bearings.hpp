#pragma once

#include "chicane/circuit.hpp"
#include "chicane/vector_math.hpp"
#include "race/driver/car_control.hpp"

namespace chicane::detail {

/// Where a car is on the circuit, and which way it is going.
struct Bearings {
    CircuitPlace place;
    CircuitSection section;
    float heading = 0;  ///< Of the nose, to the left of the centre line's direction.
    float course = 0;   ///< The same for the way that it moves.
};

inline float angle_to(const CircuitSection& section, const Vec3& way) {
    return std::atan2(dot(way, section.leftward), dot(way, section.forward));
}

/// Into the range from -pi to pi.
inline float wrapped_angle(float angle) {
    return std::abs(angle) < 3.14f ? angle : std::remainder(angle, 6.2831853f);
}

}  // namespace chicane::detail
