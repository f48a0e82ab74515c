#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "chicane/custom_host.hpp"
#include "vehicle/parameters.hpp"

// The Jolt body of one car. Its origin is the car's.

namespace chicane::detail {

/// Adds it to the world. Throws Error if there is no room.
JPH::Body& create_body(JPH::BodyInterface& bodies, const BodyParameters& parameters, JPH::ObjectLayer layer);

/// What the host has given to a body, to tell that from a shape of the game's own.
struct GivenShape {
    JPH::RefConst<JPH::Shape> shape;
    bool wraps_games_shape = false;  ///< To move its centre of mass.
    BodyParameters parameters{};
};

/// Gives it another mass and centre of mass, and another box unless the game has replaced that. It moves on
/// as it did, and its joints stay where they are.
void reshape_body(JPH::PhysicsSystem& physics, JPH::Body& body, GivenShape& given,
                  const BodyParameters& parameters);

BodyState state_of(const JPH::Body& body);

/// To the bit.
bool has_pose(const JPH::Body& body, const BodyState& state);

/// Afterwards state_of gives these very bits.
void place_body(JPH::BodyInterface& bodies, JPH::Body& body, const BodyState& state);

void change_velocity(JPH::Body& body, const VelocityChange& change);

}  // namespace chicane::detail
