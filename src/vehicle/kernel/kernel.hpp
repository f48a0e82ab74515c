#pragma once

#include "chicane/ground.hpp"
#include "chicane/simd.hpp"
#include "vehicle/block.hpp"

// The door into the kernel, which is compiled once for each instruction set.

namespace chicane::detail {

struct StepTime {
    float dt;
    int substeps;
    Vec3 gravity;
};

/// The built-in host's ground. A bare plane is worked out in lanes; anything else car by car.
struct GroundView {
    const Ground* ground;
    const Plane* bare_plane;
    Surface surface;
};

/// What passes between the kernel and a host that owns the bodies, for one block.
struct Exchange {
    Rows<PlaneOf> planes[max_wheels];
    Rows<Vector3> ground_velocity;  ///< The mean under the wheels.
    Rows<PushOf> push;
    Rows<Vector3> ground_impulse[max_wheels];
};

struct Kernel {
    void (*step_builtin)(const Block& block, const StepTime& time, const GroundView& ground);
    void (*step_hosted)(const Block& block, const StepTime& time, Exchange& exchange);
};

/// The path must be available.
const Kernel& kernel_for(Simd path);

/// Finds the plane under a point of each car from lane `first` up to `last`.
void find_planes(const Ground& ground, const Block& block, int first, int last, const Rows<Vector3>& offsets,
                 Rows<PlaneOf>& planes);

}  // namespace chicane::detail
