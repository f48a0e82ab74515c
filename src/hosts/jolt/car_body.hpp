#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Body/BodyInterface.h>

#include "chicane/custom_host.hpp"
#include "vehicle/parameters.hpp"

// The Jolt body of one car. Its origin is the car's.

namespace chicane::detail {

/// Adds it to the world. Throws Error if there is no room.
JPH::Body& create_body(JPH::BodyInterface& bodies, const BodyParameters& parameters, JPH::ObjectLayer layer);

/// Gives it another box, mass and centre of mass, and leaves it moving as it was.
void reshape_body(JPH::BodyInterface& bodies, JPH::Body& body, const BodyParameters& parameters);

BodyState state_of(const JPH::Body& body);

/// Afterwards state_of gives these very bits.
void place_body(JPH::BodyInterface& bodies, JPH::Body& body, const BodyState& state);

void change_velocity(JPH::Body& body, const VelocityChange& change);

}  // namespace chicane::detail
