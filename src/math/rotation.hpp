#pragma once

#include "math/angles.hpp"
#include "math/vector.hpp"

namespace chicane {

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
