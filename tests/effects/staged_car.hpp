#pragma once

#include "chicane/snapshot.hpp"
#include "chicane/vector_math.hpp"

// Snapshots made by hand, so that a test says exactly what a tyre does.

namespace chicane::test {

inline constexpr float frame = 1.0f / 60;
inline constexpr float tyre_width = 0.2f;

/// A wheel that points along +Z on level ground, locked and sliding if `skid` is over 0.
inline WheelSnapshot staged_wheel(const Point& at, const Vec3& velocity, float skid, const Surface& surface) {
    const float slip_speed = skid > 0 ? length(velocity) : 0;
    return {.radius = 0.3f,
            .width = tyre_width,
            .spin = skid > 0 ? 0 : velocity.z / 0.3f,
            .skid = skid,
            .grounded = true,
            .hit = {.surface = surface,
                    .point = at,
                    .load = 3000,
                    .forward_force = skid > 0 ? -2000.0f : 0,
                    .slip_speed = slip_speed}};
}

/// With no engine. Its wheels stand 1.5 m apart along X.
inline CarSnapshot staged_car(const Point& at, const Vec3& velocity, float skid,
                              const Surface& surface = surfaces::asphalt, int wheels = 1) {
    CarSnapshot car{
        .pose = {at}, .center_of_mass = at + Vec3{0, 0.5f, 0}, .velocity = velocity, .wheel_count = wheels};
    for (int i = 0; i < wheels; ++i)
        car.wheel[i] = staged_wheel(at + Vec3{1.5f * i, 0, 0}, velocity, skid, surface);
    return car;
}

inline void shift_origin(CarSnapshot& car, const Point& offset) {
    car.origin += offset;
    car.center_of_mass -= offset;
    for (WheelSnapshot& wheel : car.wheel) wheel.hit.point -= offset;
}

/// Moves the car on by its velocity and shows it to marks or smoke, step after step.
template <class Effect>
void slide(Effect& effect, CarSnapshot& car, float seconds, float dt = frame) {
    for (long step = std::lround(seconds / dt); step > 0; --step) {
        car.center_of_mass = car.center_of_mass + car.velocity * dt;
        for (WheelSnapshot& wheel : car.wheel) wheel.hit.point = wheel.hit.point + car.velocity * dt;
        effect.update(car, dt);
    }
}

}  // namespace chicane::test
