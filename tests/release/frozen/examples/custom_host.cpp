// A Chicane car in a physics engine of one's own. This one has a single body, and level ground.

#include <chicane/custom_host.hpp>

#include <cmath>
#include <cstdio>

using chicane::Vec3;

Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

struct Engine {
    chicane::BodyState body;

    [[nodiscard]] std::optional<chicane::Contact> cast_ray(chicane::Point from, Vec3 way,
                                                           float length) const {
        const double distance = from.y / -way.y;
        if (way.y >= 0 || distance < 0 || distance > length) return std::nullopt;
        return chicane::Contact{.point = {from.x + way.x * distance, 0, from.z + way.z * distance},
                                .normal = {0, 1, 0}};
    }

    void add_velocity(const chicane::VelocityChange& change) {
        body.velocity = body.velocity + change.linear;
        body.angular_velocity = body.angular_velocity + change.angular;
    }

    void step(float dt) {
        auto& [place, q, v, w] = body;
        v.y -= 9.81f * dt;
        place = {place.x + v.x * dt, place.y + v.y * dt, place.z + v.z * dt};
        const float h = dt / 2;
        q = {q.x + h * (w.x * q.w + w.y * q.z - w.z * q.y), q.y + h * (w.y * q.w + w.z * q.x - w.x * q.z),
             q.z + h * (w.z * q.w + w.x * q.y - w.y * q.x), q.w - h * (w.x * q.x + w.y * q.y + w.z * q.z)};
        const float scale = 1 / std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
        q = {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
    }
};

int main() {
    const chicane::CarModel model;
    chicane::CustomHost host;
    const chicane::CarId car = host.add(model);
    Engine engine{host.body(car)};  // Your body starts where the car does.

    constexpr float dt = 1.0f / 60;
    for (int step = 0; step < 300; ++step) {
        host.set_controls(car, {.throttle = 1, .steer = 0.1f});
        host.set_body(car, engine.body);
        for (int wheel = 0; wheel < model.wheel_count(); ++wheel) {
            const chicane::WheelProbe probe = host.probe(car, wheel, dt);
            host.set_contact(car, wheel, engine.cast_ray(probe.hub, probe.down, probe.sweep + probe.radius));
        }
        host.step(dt);

        const chicane::Push push = host.push(car);
        engine.add_velocity(push.before);
        engine.step(dt);
        engine.add_velocity(push.after);
    }
    const chicane::CarSnapshot now = host.snapshot(car);  // Poses of the body and the wheels, to draw.
    std::printf("after 5 s: %.0f km/h in gear %d\n", now.speed_kmh, now.gear);
    return now.speed_kmh > 50 ? 0 : 1;
}
