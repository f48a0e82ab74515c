#pragma once

// `Real` is one float for each car that is stepped at once. The kernel is compiled once for each instruction
// set, each time in a namespace of its own, so the linker can never put an AVX function on the SSE2 path.
//
// Only operations that round the same everywhere belong here: + - * / sqrt and comparisons.

#include <cmath>

#include "math/rotation.hpp"

#ifdef CHICANE_XSIMD_ARCH
#include <xsimd/xsimd.hpp>
#else
#define CHICANE_PATH scalar
#endif

/// Compiles a function and all that it calls as one piece.
#ifdef _MSC_VER
#define CHICANE_FLATTEN [[msvc::flatten, msvc::noinline]]
#else
#define CHICANE_FLATTEN [[gnu::flatten, gnu::noinline]]
#endif

namespace chicane::detail::CHICANE_PATH {

#ifdef CHICANE_XSIMD_ARCH

using Real = xsimd::batch<float, xsimd::CHICANE_XSIMD_ARCH>;
using Mask = Real::batch_bool_type;
inline constexpr int lane_count = Real::size;

inline Real load_lanes(const float* from) {
    return Real::load_aligned(from);
}
inline void store_lanes(float* to, Real value) {
    value.store_aligned(to);
}
inline Real select(Mask mask, Real yes, Real no) {
    return xsimd::select(mask, yes, no);
}
inline Real select(Mask mask, float yes, float no) {
    return xsimd::select(mask, Real(yes), Real(no));
}
inline bool any(Mask mask) {
    return xsimd::any(mask);
}
inline Real sqrt(Real value) {
    return xsimd::sqrt(value);
}
inline Real abs(Real value) {
    return xsimd::abs(value);
}

#else

using Real = float;
using Mask = bool;
inline constexpr int lane_count = 1;

inline Real load_lanes(const float* from) {
    return *from;
}
inline void store_lanes(float* to, Real value) {
    *to = value;
}
inline Real select(Mask mask, Real yes, Real no) {
    return mask ? yes : no;
}
inline bool any(Mask mask) {
    return mask;
}
inline Real sqrt(Real value) {
    return std::sqrt(value);
}
inline Real abs(Real value) {
    return std::abs(value);
}

#endif

// Of 0 and -0 these give the first. So do the x86 instructions, as xsimd 14 orders them; NEON's do not.
#if defined(CHICANE_XSIMD_ARCH) && XSIMD_WITH_SSE2
inline Real min(Real a, Real b) {
    return xsimd::min(a, b);
}
inline Real max(Real a, Real b) {
    return xsimd::max(a, b);
}
#else
inline Real min(Real a, Real b) {
    return select(b < a, b, a);
}
inline Real max(Real a, Real b) {
    return select(a < b, b, a);
}
#endif

using Vec = Vector3<Real>;
using Rotation = Quaternion<Real>;

/// Keeps a divisor from being 0 without changing any that matters.
inline constexpr float tiny = 1e-20f;

inline Real clamp(Real value, Real low, Real high) {
    return min(max(value, low), high);
}
inline Real within(Real value, Real limit) {
    return clamp(value, negated(limit), limit);
}
inline Real saturate(Real value) {
    return clamp(value, 0.0f, 1.0f);
}
inline Real square(Real value) {
    return value * value;
}

/// How far a value lies outside the range from -limit to limit, with its sign.
inline Real beyond(Real value, Real limit) {
    return value - within(value, limit);
}

/// To the nearest whole number, for values under 2^22.
inline Real nearest_whole(Real value) {
    return (value + 12582912.0f) - 12582912.0f;
}

inline Vec to_lanes(const Vec3& v) {
    return {v.x, v.y, v.z};
}

template <class T>
inline Vector3<T> select(Mask mask, const Vector3<T>& yes, const Vector3<T>& no) {
    return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}

}  // namespace chicane::detail::CHICANE_PATH
