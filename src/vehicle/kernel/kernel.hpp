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

struct HeightfieldView {
    const float* heights;
    Point origin;
    double per_spacing;
    int columns, rows;
};

/// The built-in host's ground.
struct GroundView {
    const Plane* plane;  ///< Or null, on hills.
    HeightfieldView hills;
    Surface surface;
    const Ground* patched;  ///< Null if that surface is everywhere.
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

/// Both come from the same source, and give a car with no feature the same bits. The basic one has no code for
/// features or callbacks, so a car that uses none pays for none.
enum class Variant { basic, full };

/// The path must be available.
const Kernel& kernel_for(Simd path, Variant variant);

}  // namespace chicane::detail
