#pragma once

#include <cmath>
#include <numbers>
#include <type_traits>

#include "chicane/geometry.hpp"

// Angles, vectors and rotations, for the types of geometry.hpp (docs/utilities.md). Sums run in a fixed
// order, so float and SIMD lanes give the same bits.
//
// No other public header includes this one, so a program may define its own operators for these types
// instead.

namespace chicane {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// Turns a minute for each radian a second.
inline constexpr float rpm_per_spin = 30 / pi;

struct SineCosine {
    double sine, cosine;
};

/// By plain arithmetic, since each platform's sin and cos round differently and would change a car's bits.
inline SineCosine sine_cosine(double angle) {
    const double x = std::remainder(angle, 2 * std::numbers::pi);
    double sine = 1, cosine = 1;
    for (int n = 30; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    return {sine * x, cosine};
}

inline double tangent(double angle) {
    const SineCosine both = sine_cosine(angle);
    return both.sine / both.cosine;
}

template <class T>
using Scalar = std::type_identity_t<T>;

template <class T>
inline Vector3<T> operator+(const Vector3<T>& a, const Vector3<T>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class T>
inline Vector3<T> operator-(const Vector3<T>& a, const Vector3<T>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class T>
inline Vector3<T> operator-(const Vector3<T>& a) {
    return {-a.x, -a.y, -a.z};
}

template <class T>
inline Vector3<T> operator*(const Vector3<T>& a, const Scalar<T>& factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

template <class T>
inline Vector3<T>& operator+=(Vector3<T>& a, const Vector3<T>& b) {
    return a = a + b;
}

template <class T>
inline Vector3<T>& operator-=(Vector3<T>& a, const Vector3<T>& b) {
    return a = a - b;
}

/// The product axis by axis.
template <class T>
inline Vector3<T> scaled(const Vector3<T>& a, const Vector3<T>& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

template <class T>
inline T dot(const Vector3<T>& a, const Vector3<T>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class T>
inline Vector3<T> cross(const Vector3<T>& a, const Vector3<T>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class T>
inline T length(const Vector3<T>& a) {
    using std::sqrt;
    return sqrt(dot(a, a));
}

template <class T>
inline Vector3<T> normalized(const Vector3<T>& a) {
    return a * (T(1) / length(a));
}

template <class To, class From>
inline Vector3<To> convert(const Vector3<From>& a) {
    return {static_cast<To>(a.x), static_cast<To>(a.y), static_cast<To>(a.z)};
}

inline Point operator+(const Point& point, const Vec3& offset) {
    return point + convert<double>(offset);
}

inline Point operator-(const Point& point, const Vec3& offset) {
    return point - convert<double>(offset);
}

/// The way from one point to another that is near it.
inline Vec3 offset_between(const Point& from, const Point& to) {
    return convert<float>(to - from);
}

template <class T>
inline bool is_finite(const Vector3<T>& a) {
    return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z);
}

template <class T>
inline Vector3<T> vector_part(const Quaternion<T>& q) {
    return {q.x, q.y, q.z};
}

/// The rotation b, then a.
template <class T>
inline Quaternion<T> operator*(const Quaternion<T>& a, const Quaternion<T>& b) {
    const Vector3<T> v = vector_part(b) * a.w + vector_part(a) * b.w + cross(vector_part(a), vector_part(b));
    return {v.x, v.y, v.z, a.w * b.w - dot(vector_part(a), vector_part(b))};
}

template <class T>
inline Quaternion<T> operator+(const Quaternion<T>& a, const Quaternion<T>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

template <class T>
inline Quaternion<T> operator-(const Quaternion<T>& a, const Quaternion<T>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
}

template <class T>
inline Quaternion<T> operator*(const Quaternion<T>& q, const Scalar<T>& factor) {
    return {q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}

template <class T>
inline Quaternion<T> inverse(const Quaternion<T>& q) {
    return {-q.x, -q.y, -q.z, q.w};
}

template <class T>
inline T dot(const Quaternion<T>& a, const Quaternion<T>& b) {
    return dot(vector_part(a), vector_part(b)) + a.w * b.w;
}

template <class T>
inline Quaternion<T> normalized(const Quaternion<T>& q) {
    using std::sqrt;
    return q * (T(1) / sqrt(dot(q, q)));
}

template <class T>
inline Vector3<T> rotate(const Quaternion<T>& q, const Vector3<T>& v) {
    const Vector3<T> half = cross(vector_part(q), v);
    const Vector3<T> twice = half + half;
    return v + (twice * q.w + cross(vector_part(q), twice));
}

/// A rotation as the directions of its three axes: cheaper than a quaternion for several vectors.
template <class T>
struct Basis {
    Vector3<T> left, up, forward;

    [[nodiscard]] Vector3<T> outward(const Vector3<T>& v) const {
        return left * v.x + up * v.y + forward * v.z;
    }
    [[nodiscard]] Vector3<T> inward(const Vector3<T>& v) const {
        return {dot(left, v), dot(up, v), dot(forward, v)};
    }
};

template <class T>
inline Basis<T> basis_of(const Quaternion<T>& q) {
    const T one(1.0f), x2 = q.x + q.x, y2 = q.y + q.y, z2 = q.z + q.z;
    const T xx = q.x * x2, yy = q.y * y2, zz = q.z * z2;
    const T xy = q.x * y2, xz = q.x * z2, yz = q.y * z2;
    const T wx = q.w * x2, wy = q.w * y2, wz = q.w * z2;
    return {{one - (yy + zz), xy + wz, xz - wy},
            {xy - wz, one - (xx + zz), yz + wx},
            {xz + wy, yz - wx, one - (xx + yy)}};
}

/// Counter-clockwise about a unit axis.
inline Quat rotation_about(const Vec3& axis, double angle) {
    const SineCosine half = sine_cosine(angle / 2);
    const Vec3 v = axis * static_cast<float>(half.sine);
    return {v.x, v.y, v.z, static_cast<float>(half.cosine)};
}

}  // namespace chicane
