// A car with no physics engine: how long does it take to reach 100 km/h?

#include <chicane/builtin_host.hpp>

#include <cstdio>

int main() {
    chicane::CarSettings settings;  // Whatever is left out follows from what is given.
    settings.body.mass = 1100;
    settings.engine.torque = {{1000, 150}, {4500, 210}, {7000, 170}};

    chicane::BuiltinHost host;
    const chicane::CarId car = host.add(chicane::CarModel(settings));
    host.set_controls(car, {.throttle = 1});

    constexpr float dt = 1.0f / 60;
    float time = 0;
    while (host.snapshot(car).speed_kmh < 100 && time < 20) {
        host.step(dt);
        time += dt;
    }
    std::printf("0-100 km/h in %.1f s\n", time);
    return time < 20 ? 0 : 1;
}
