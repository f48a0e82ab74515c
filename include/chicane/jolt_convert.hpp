#pragma once

#include <Jolt/Jolt.h>

#include "chicane/geometry.hpp"

// Between Chicane's vectors and Jolt's (docs/utilities.md). Target chicane::jolt.

namespace chicane {

inline JPH::Vec3 to_jolt(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline JPH::Quat to_jolt(const Quat& q) {
    return {q.x, q.y, q.z, q.w};
}

inline JPH::RVec3 to_jolt(const Point& p) {
    return {static_cast<JPH::Real>(p.x), static_cast<JPH::Real>(p.y), static_cast<JPH::Real>(p.z)};
}

inline Vec3 from_jolt(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}
inline Quat from_jolt(JPH::QuatArg q) {
    return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()};
}
inline Point point_from_jolt(JPH::RVec3Arg p) {
    return {p.GetX(), p.GetY(), p.GetZ()};
}

}  // namespace chicane
