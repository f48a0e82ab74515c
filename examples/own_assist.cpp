// Your own assist: a pit lane speed limiter that holds its speed on a hill (docs/customizing.md).

#include <chicane/builtin_host.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

constexpr float limit = 60 / 3.6f;

/// A PI controller. Its integral lives in `memory`, so it is saved and rolled back with the car.
void pit_limiter(chicane::AssistStep& step) {
    const float error = limit - step.velocity.z;
    float& integral = step.memory[0];
    integral = std::clamp(integral + 0.3f * error * step.dt, 0.0f, 1.0f);
    step.throttle = std::min(step.throttle, integral + 0.5f * error);
}

int main() {
    chicane::BuiltinHost host({chicane::Plane{.normal = {0, 1, -0.05f}}});
    const chicane::CarId car = host.add({chicane::CarSettings(), {.assist = pit_limiter}});
    host.set_controls(car, {.throttle = 1});
    for (int step = 0; step < 1800; ++step) host.step(1.0f / 60);

    const float speed_kmh = host.snapshot(car).speed_kmh;
    std::printf("Full throttle up a 5%% hill: %.2f km/h\n", speed_kmh);
    return std::abs(speed_kmh - 60) < 0.1f ? 0 : 1;
}
