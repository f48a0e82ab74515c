#pragma once

#include "vehicle/kernel/advance.hpp"

namespace chicane::detail::CHICANE_PATH {

/// Finds the built-in host's ground under points of the cars.
class GroundFinder {
public:
    GroundFinder(const GroundView& ground, const Block& block, int first, const Car& car)
        : ground_(ground),
          block_(block),
          first_(first),
          start_(car.chassis.start),
          half_way_(car.state.velocity * (car.dt / 2)) {
        if (ground.bare_plane == nullptr) return;
        const Plane& plane = *ground.bare_plane;
        alignas(64) float height[lane_count];
        for (int i = 0; i < lane_count; ++i) {
            const int lane = first + i;
            const Point center{block.cars->x[lane], block.cars->y[lane], block.cars->z[lane]};
            height[i] = lane < block.count
                            ? static_cast<float>(dot(center - plane.point, convert<double>(plane.normal)))
                            : out_of_reach;
        }
        bare_ = {start_.inward(to_lanes(plane.normal)),
                 load_lanes(height),
                 {},
                 ground.surface.grip,
                 ground.surface.rolling_drag};
    }

    [[nodiscard]] bool same_everywhere() const { return ground_.bare_plane != nullptr; }

    /// The point and the plane are in the start frame. It looks where the point will be half way through the
    /// step: a plane found at the start would run on under each hollow, and the springs would gain by it.
    [[nodiscard]] PlaneOf<Real> under(const Vec3& point) const {
        if (same_everywhere()) return bare_;
        Rows<Vector3> offsets;
        Rows<PlaneOf> planes;
        store_rows(offsets, first_, start_.outward(to_lanes(point)) + half_way_);
        find_planes(*ground_.ground, block_, first_, first_ + lane_count, offsets, planes);
        PlaneOf<Real> plane = load_rows(planes, first_);
        plane.normal = start_.inward(plane.normal);
        return plane;
    }

private:
    const GroundView& ground_;
    const Block& block_;
    int first_;
    const Basis<Real>& start_;
    Vec half_way_;
    PlaneOf<Real> bare_;
};

CHICANE_FLATTEN inline void advance_with_box(Car& car, const GroundFinder& ground, Mask near) {
    BoxContacts box(near);
    for (int i = 0; i < box_corner_count; ++i) {
        const PlaneOf<Real> plane = ground.under(box_corner(car.model.body, i));
        box.set_plane(i, plane.normal, plane.height, plane.grip);
    }
    advance(car, &box);
}

CHICANE_FLATTEN inline void step_builtin(const Block& block, int first, const StepTime& time,
                                         const GroundView& view) {
    Car car(block, first, time);
    apply_controls(car);

    const GroundFinder ground(view, block, first, car);
    Mask near(false);
    for (int i = 0; i < car.model.wheel_count; ++i) {
        const WheelParameters& parameters = car.model.wheels[i];
        const PlaneOf<Real> plane = ground.under(parameters.hub - Vec3{0, parameters.radius, 0});
        meet_ground(car, car.wheels[i], parameters, plane);
        if (i == 0 || !ground.same_everywhere())
            near = near || box_may_touch(car, plane.normal, plane.height);
    }

    if (any(near)) {
        advance_with_box(car, ground, near);
    } else {
        advance(car, nullptr);
    }
    commit_motion(car, block, first);
    car.store(block, first);
}

}  // namespace chicane::detail::CHICANE_PATH
