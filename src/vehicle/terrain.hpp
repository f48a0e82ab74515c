#pragma once

#include "chicane/contact.hpp"
#include "chicane/ground.hpp"
#include "chicane/vector_math.hpp"
#include "vehicle/kernel/kernel.hpp"

namespace chicane::detail {

/// With a unit normal and clean surfaces. Throws Error if it cannot be driven on.
Ground checked(Ground ground);

void move(Ground& ground, const Point& by);

/// Of checked ground, which must outlive it.
GroundView view_of(const Ground& ground);

/// The ground straight under, or over, a point.
Contact contact_at(const Ground& ground, const Point& point);

inline constexpr PlaneOf<float> no_plane{.normal = {0, 1, 0}, .height = out_of_reach};

/// A contact as the kernel takes it.
inline PlaneOf<float> plane_of(const Contact& contact, const Point& center_of_mass) {
    const Vec3 point = offset_between(center_of_mass, contact.point);
    return {contact.normal,       -dot(point, contact.normal),  contact.velocity,
            contact.surface.grip, contact.surface.rolling_drag, point};
}

}  // namespace chicane::detail
