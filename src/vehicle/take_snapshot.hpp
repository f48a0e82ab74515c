#pragma once

#include "math/angles.hpp"
#include "vehicle/fleet.hpp"

// A snapshot is worked out on demand, so a car that nobody looks at pays nothing for it.

namespace chicane::detail {

/// All but the wheels.
CarSnapshot snapshot_of_body(const CarRef& car);

WheelSnapshot snapshot_of_wheel(const CarRef& car, int index, const CarSnapshot& body,
                                const std::optional<Contact>& ground);

float steering_torque(const Parameters& model, const CarSnapshot& car);

/// The angle that the next step will give a wheel, if the ground is still.
SineCosine likely_steering(const CarRef& car, int wheel);

/// Gives a car that has been placed or restored something to show before its first step.
void reset_outputs(const CarRef& car);

}  // namespace chicane::detail
