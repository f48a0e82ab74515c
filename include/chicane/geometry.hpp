#pragma once

// Right-handed, as in glTF: +Y up, +Z forward, +X left. SI units and radians, unless a name says otherwise.

namespace chicane {

template <class T>
struct Vector3 {
    T x{}, y{}, z{};
};

template <class T>
struct Quaternion {
    T x{}, y{}, z{}, w = T(1);
};

using Vec3 = Vector3<float>;
using Quat = Quaternion<float>;

/// A world position. Double precision, so that a car drives the same 1000 km from the origin.
using Point = Vector3<double>;

struct Pose {
    Point position;
    Quat rotation;
};

}  // namespace chicane
