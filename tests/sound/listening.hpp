#pragma once

#include <algorithm>
#include <complex>
#include <numbers>
#include <span>
#include <vector>

#include "chicane/car_voice.hpp"
#include "effects/staged_car.hpp"

// Ways to play a voice, and to measure what comes out.

namespace chicane::test {

inline constexpr int rate = 48000;
inline constexpr double turn = 2 * std::numbers::pi;
using Samples = std::vector<float>;
using Sound = std::span<const float>;

/// One second.
inline Samples tone(double hz, int sample_rate = rate) {
    Samples samples(sample_rate);
    for (int i = 0; i < sample_rate; ++i)
        samples[i] = static_cast<float>(0.2 * std::sin(turn * hz * i / sample_rate));
    return samples;
}

inline Sound between(Sound sound, double from, double to) {
    return sound.subspan(std::lround(from * rate), std::lround((to - from) * rate));
}

inline double rms(Sound sound) {
    double sum = 0;
    for (const double sample : sound) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(sound.size()));
}

inline double peak(Sound sound) {
    return std::max(std::ranges::max(sound), -std::ranges::min(sound));
}

/// The largest second difference. A tone's is its amplitude times (2 pi hz / rate)^2; a click's is far more.
inline double sharpest_bend(Sound sound) {
    double most = 0;
    for (std::size_t i = 2; i < sound.size(); ++i)
        most = std::max(most, std::abs(sound[i] - 2.0 * sound[i - 1] + sound[i - 2]));
    return most;
}

/// Of one frequency, in a Hann window.
inline double amplitude(Sound sound, double hz) {
    const auto size = static_cast<double>(sound.size());
    const std::complex<double> step = std::polar(1.0, turn * hz / rate),
                               window_step = std::polar(1.0, turn / size);
    std::complex<double> sum, wave = 1, window = 1;
    for (const double sample : sound) {
        sum += sample * (1 - window.real()) * wave;
        wave *= step;
        window *= window_step;
    }
    return 2 * std::abs(sum) / size;
}

inline double loudest_hz(Sound sound, double from, double to) {
    double best = from, most = 0;
    for (int i = 0; i <= std::log(to / from) / 0.002; ++i) {
        const double hz = from * std::exp(0.002 * i), level = amplitude(sound, hz);
        if (level <= most) continue;
        most = level;
        best = hz;
    }
    return best;
}

/// The root mean square of the amplitudes across a band.
inline double band_level(Sound sound, double from, double to) {
    double sum = 0;
    for (int i = 0; i < 100; ++i) sum += std::pow(amplitude(sound, from + (to - from) * i / 100), 2);
    return std::sqrt(sum / 100);
}

/// An engine from 1000 to 7000 rpm, or a motor from 0.
inline CarModel sounding(const SoundSettings& sound = {}, float idle_rpm = 1000) {
    return CarModel({.engine = {.idle_rpm = idle_rpm, .max_rpm = 7000}, .sound = sound});
}

inline CarSnapshot revving(float rpm, float throttle = 1) {
    return {.engine_rpm = rpm, .engine_load = throttle, .gear_count = 5, .throttle = throttle};
}

inline Samples play(CarVoice& voice, const CarSnapshot& car, double seconds, float dt = frame) {
    const auto step = static_cast<std::size_t>(std::lround(dt * rate));
    Samples samples(std::lround(seconds / dt) * step);
    for (std::size_t done = 0; done < samples.size(); done += step) {
        voice.update(car, dt);
        voice.render(std::span(samples).subspan(done, step));
    }
    return samples;
}

/// Once it has settled.
inline Samples steady(const CarSound& sound, const CarSnapshot& car, double seconds = 0.5,
                      std::uint32_t seed = 1) {
    CarVoice voice(sound, seed);
    play(voice, car, 0.4);
    return play(voice, car, seconds);
}

inline void append(Samples& samples, const Samples& more) {
    samples.insert(samples.end(), more.begin(), more.end());
}

}  // namespace chicane::test
