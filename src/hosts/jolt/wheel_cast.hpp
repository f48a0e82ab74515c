#pragma once

#include <optional>

#include "chicane/custom_host.hpp"
#include "chicane/jolt_host.hpp"

namespace chicane::detail {

/// The plane that a wheel of `car` rides on for the next `dt` seconds.
std::optional<Contact> find_contact(const JPH::PhysicsSystem& physics, const JoltHostSettings& settings,
                                    const JPH::Body& car, const WheelProbe& probe, float dt);

}  // namespace chicane::detail
