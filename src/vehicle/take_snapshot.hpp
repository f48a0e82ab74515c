#pragma once

#include "vehicle/fleet.hpp"

// A snapshot is worked out on demand, so a car that nobody looks at pays nothing for it.

namespace chicane::detail {

/// All but the wheels.
CarSnapshot snapshot_of_body(const CarRef& car);

WheelSnapshot snapshot_of_wheel(const CarRef& car, int index, const CarSnapshot& body,
                                const std::optional<Contact>& ground);

}  // namespace chicane::detail
