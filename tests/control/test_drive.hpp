#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "chicane/builtin_host.hpp"
#include "chicane/input.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::test {

inline constexpr float degrees_per_radian = 180 / pi;

/// Keys by their letters, with a space for the handbrake.
inline PlayerInput keys(std::string_view held) {
    const auto has = [held](char key) { return held.find(key) != std::string_view::npos; };
    return {
        .left = has('a'), .right = has('d'), .forward = has('w'), .back = has('s'), .handbrake = has(' ')};
}

/// A car on a plane, driven from the keyboard.
class TestDrive {
public:
    static constexpr float dt = 1.0f / 120;
    static constexpr float reaction_time = 0.2f;

    /// Angles in degrees, positive to the left. The heading counts whole turns.
    struct Moment {
        float kmh = 0, heading = 0, yaw_rate = 0;
        float slide = 0;  ///< How far the nose points to the left of the way the car is going.
        CarSnapshot car;
    };

    TestDrive(const CarModel& model, float kmh, Surface surface = {}) : host_({.surface = surface}) {
        const GearboxSettings& gearbox = model.settings().gearbox;
        const float wheel_rpm = kmh / 3.6f / *model.corner(0).wheel.radius * rpm_per_spin;
        int gear = 1;
        while (gear < std::ssize(gearbox.ratios) &&
               wheel_rpm * gearbox.ratios[gear - 1] * *gearbox.final_drive > 0.9f * *gearbox.upshift_rpm)
            ++gear;
        car_ = host_.add(model, {.velocity = {0, 0, kmh / 3.6f}, .gear = gear});
        record();
    }

    void step(const PlayerInput& input) {
        host_.set_controls(car_, shaper.update(input, now().car, dt));
        host_.step(dt);
        record();
    }

    void hold(std::string_view held, float seconds) {
        for (long i = std::lround(seconds / dt); i > 0; --i) step(keys(held));
    }

    /// A person sees what happened a reaction time ago, and moves a finger at most 15 times a second.
    template <class Choose>
    void play(float seconds, Choose choose) {
        for (long i = std::lround(seconds / dt / 8); i > 0; --i) {
            const PlayerInput input = choose(seen());
            for (int held = 0; held < 8; ++held) step(input);
        }
    }

    [[nodiscard]] const Moment& now() const { return history.back(); }

    [[nodiscard]] const Moment& seen() const {
        return history[std::max<std::ptrdiff_t>(std::ssize(history) - 1 - std::lround(reaction_time / dt),
                                                0)];
    }

    [[nodiscard]] float largest_slide() const {
        float largest = 0;
        for (const Moment& moment : history) largest = std::max(largest, std::abs(moment.slide));
        return largest;
    }

    InputShaper shaper;
    std::vector<Moment> history;

private:
    void record() {
        const CarSnapshot car = host_.snapshot(car_);
        const Vec3 velocity = rotate(inverse(car.pose.rotation), car.velocity);
        const float yaw_rate = car.angular_velocity.y * degrees_per_radian, kmh = 3.6f * length(velocity);
        // At walking pace a car on full lock crabs by geometry alone.
        const float slide = kmh > 15 ? std::atan2(-velocity.x, velocity.z) * degrees_per_radian : 0;
        history.push_back({kmh, history.empty() ? 0 : now().heading + yaw_rate * dt, yaw_rate, slide, car});
    }

    BuiltinHost host_;
    CarId car_;
};

/// Steers for a heading with the throttle down, allowing for how fast the nose is swinging. A small
/// correction is made by tapping, which a player can time without waiting to see the result.
inline PlayerInput aim(const TestDrive& drive, float heading) {
    const float error = heading - drive.seen().heading - 0.35f * drive.seen().yaw_rate;
    const float wanted = -error / 45, steer = drive.now().car.steer;
    return {.left = wanted < std::min(steer, 0.0f) - 0.08f ||
                    wanted<-1, .right = wanted> std::max(steer, 0.0f) + 0.08f || wanted > 1,
            .forward = true};
}

}  // namespace chicane::test
