#pragma once

#include <cmath>
#include <type_traits>

#include "chicane/geometry.hpp"

// Vector algebra over float, double or a pack of lanes. Sums run in a fixed order, so every one gives the
// same bits.

namespace chicane {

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

}  // namespace chicane
