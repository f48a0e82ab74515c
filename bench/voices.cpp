#include "voices.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <stdexcept>
#include <vector>

#include "chicane/car_file.hpp"
#include "chicane/car_voice.hpp"

namespace chicane::bench {

namespace {

constexpr int sample_rate = 48000;
constexpr int steps_per_second = 60;
constexpr int seconds = 9;

CarSnapshot drifting_car() {
    CarSnapshot car{.velocity = {0, 0, 30}, .engine_load = 1, .gear = 3, .gear_count = 6, .wheel_count = 4};
    car.wheel.fill({.skid = 1, .grounded = true, .hit = {.slip_speed = 10}});
    return car;
}

}  // namespace

double voices_share_of_core(int count) {
    std::vector<CarSound> kinds;
    for (const std::string& name : builtin_car_names()) kinds.emplace_back(CarModel(load_car(name)));
    std::vector<CarVoice> voices;
    voices.reserve(count);
    for (int i = 0; i < count; ++i) voices.emplace_back(kinds[i % kinds.size()], i, sample_rate);

    CarSnapshot car = drifting_car();
    std::vector<float> samples(sample_rate / steps_per_second);
    std::vector<double> shares;
    for (int second = 0; second < seconds; ++second) {
        const std::clock_t start = std::clock();
        for (int step = 0; step < steps_per_second; ++step) {
            car.engine_rpm =
                5000 + 1200 * std::sin(0.05f * static_cast<float>(second * steps_per_second + step));
            for (CarVoice& voice : voices) {
                voice.update(car, 1.0f / steps_per_second);
                voice.render(samples);
            }
        }
        shares.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    if (std::ranges::max(samples) < 0.05f) throw std::runtime_error("the benchmark's voices are silent");
    std::ranges::sort(shares);
    return shares[shares.size() / 2];
}

}  // namespace chicane::bench
