#include "bench/cases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include "bench/side.hpp"

namespace chicane::bench {

namespace {

constexpr float dt = 1.0f / 60;
constexpr int steps_a_stint = 20;

/// Drives one side through the slalom, and keeps its times and the proof that it drove.
class Runner {
public:
    Runner(std::unique_ptr<Side> side, int cars) : side_(std::move(side)), cars_(cars) {}

    /// Returns nanoseconds for a car and a step. The throttle is set between stints, off the clock.
    double drive(int stints) {
        std::clock_t ticks = 0;
        for (int stint = 0; stint < stints; ++stint) {
            const float throttle = std::clamp(0.3f + 0.2f * (slalom_speed - inspect()), 0.05f, 1.0f);
            const std::clock_t start = std::clock();
            for (int i = 0; i < steps_a_stint; ++i)
                side_->step(throttle, 0.12f * std::cos(2 * dt * steps_++), dt);
            ticks += std::clock() - start;
        }
        return 1e9 * static_cast<double>(ticks) / CLOCKS_PER_SEC /
               (static_cast<double>(stints) * steps_a_stint * cars_);
    }

    void check(const std::string& who) {
        const float speed = inspect();
        if (std::abs(speed - slalom_speed) < 4 && most_yaw_ > 0.1f && least_upright_ > 0.9f) return;
        throw std::runtime_error(who + " cars did not drive the slalom: speed " + std::to_string(speed) +
                                 ", yaw rate " + std::to_string(most_yaw_) + ", uprightness " +
                                 std::to_string(least_upright_));
    }

private:
    /// Returns the mean speed of a sample of the cars.
    float inspect() {
        float speed = 0, yaw = 0;
        int count = 0;
        for (int car = 0; car < cars_; car += 37, ++count) {
            const CarMotion motion = side_->motion(car);
            speed += motion.speed;
            yaw += std::abs(motion.yaw_rate);
            least_upright_ = std::min(least_upright_, motion.uprightness);
        }
        most_yaw_ = std::max(most_yaw_, yaw / count);
        return speed / count;
    }

    std::unique_ptr<Side> side_;
    int cars_;
    int steps_ = 0;
    float most_yaw_ = 0, least_upright_ = 1;
};

using Rounds = std::array<double, 9>;

Timing summary_of(Rounds times) {
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    return {median, (times.back() - times.front()) / median};
}

}  // namespace

std::span<const Case> cases() {
    static constexpr std::array<Case, 5> all{{
        {"flat", 1000, Terrain::plane, Hosting::builtin},
        {"heightfield", 1000, Terrain::heightfield, Hosting::builtin},
        {"single", 1, Terrain::plane, Hosting::builtin},
        {"hosted_rays", 1000, Terrain::plane, Hosting::jolt_rays},
        {"hosted_round", 1000, Terrain::mesh, Hosting::jolt_round},
    }};
    return all;
}

Result run(const Case& which, Simd path) {
    const Scene scene(which);
    Runner ours(chicane_side(scene, path), which.cars), theirs(jolt_side(scene), which.cars);
    const int stints = which.cars == 1 ? 50 : 1;
    ours.drive(stints);
    theirs.drive(stints);

    Rounds our_times{}, their_times{};
    for (std::size_t round = 0; round < our_times.size(); ++round) {
        our_times[round] = ours.drive(stints);
        their_times[round] = theirs.drive(stints);
    }
    ours.check("Chicane's");
    theirs.check("Jolt's");
    return {summary_of(our_times), summary_of(their_times)};
}

}  // namespace chicane::bench
