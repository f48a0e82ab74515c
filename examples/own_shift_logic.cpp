// Your own shift logic: an automatic that shifts early at light throttle (docs/customizing.md).

#include <chicane/builtin_host.hpp>

#include <cstdio>

int economy_shift(const chicane::ShiftState& now) {
    // The two speeds lie far enough apart that one shift never asks for the opposite one.
    const float upshift_rpm = 2400 + 3600 * now.throttle, downshift_rpm = 0.5f * upshift_rpm;
    if (now.engine_rpm > upshift_rpm && now.speed > 3) return now.gear + 1;
    return now.engine_rpm < downshift_rpm ? now.gear - 1 : now.gear;  // It is clamped to the forward gears.
}

int main() {
    const chicane::CarSettings settings;
    chicane::BuiltinHost host;
    const chicane::CarId usual = host.add(chicane::CarModel(settings)),
                         mine = host.add({settings, {.shift = economy_shift}});
    for (const chicane::CarId car : {usual, mine}) host.set_controls(car, {.throttle = 0.4f});
    for (int step = 0; step < 1200; ++step) host.step(1.0f / 60);

    const int usual_gear = host.snapshot(usual).gear, my_gear = host.snapshot(mine).gear;
    std::printf("After 20 s at light throttle: gear %d, where the built-in logic has gear %d\n", my_gear,
                usual_gear);
    return my_gear > usual_gear ? 0 : 1;
}
