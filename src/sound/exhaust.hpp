#pragma once

#include <bit>
#include <vector>

#include "sound/dsp.hpp"

namespace chicane::detail {

/// m/s in hot exhaust gas.
inline constexpr float exhaust_sound_speed = 500;

/// The pressure behind a bank's exhaust valves: each opening adds a pulse that rises fast and dies slowly.
class Pulses {
public:
    /// Time constants in samples.
    void shape(float rise, float decay) {
        rise_kept_ = std::exp(-1 / rise);
        decay_kept_ = std::exp(-1 / decay);
    }

    /// `late` is the share of a sample since the valve opened. Rounding it away would sound as grit.
    void add(float strength, float late) {
        rise_ += strength * std::lerp(1.0f, rise_kept_, late);
        decay_ += strength * std::lerp(1.0f, decay_kept_, late);
    }

    float next() {
        const float pressure = decay_ - rise_;
        rise_ *= rise_kept_;
        decay_ *= decay_kept_;
        return pressure;
    }

private:
    float rise_ = 0, decay_ = 0, rise_kept_ = 0, decay_kept_ = 0;
};

/// A pipe whose open end sends part of each wave back, upside down and duller.
class Pipe {
public:
    Pipe(float metres, float rate)
        : round_trip_(static_cast<std::size_t>(2 * metres / exhaust_sound_speed * rate)),
          waves_(std::bit_ceil(round_trip_ + 1)),
          last_(waves_.size() - 1),
          loss_(1 - std::exp(-2 * pi * 900 / rate)) {}

    float pass(float input) {
        echo_ += (waves_[(now_ - round_trip_) & last_] - echo_) * loss_;
        return waves_[now_++ & last_] = input - 0.45f * echo_;
    }

private:
    std::size_t round_trip_;
    std::vector<float> waves_;
    std::size_t last_, now_ = 0;
    float loss_, echo_ = 0;
};

/// The silencer and the body round it: fixed resonances that the harmonics sweep through as the revs rise,
/// which is what tells an engine from a siren.
class Silencer {
public:
    explicit Silencer(float rate)
        : rate_(rate),
          offset_share_(1 - std::exp(-2 * pi * 22 / rate)),
          boom_(110, 1.4f, rate),
          growl_(420, 2.2f, rate),
          rasp_(1300, 2, rate) {}

    /// From 0 for a soft hum to 1 for an open pipe at full throttle.
    void open(float brightness) {
        brightness_ = brightness;
        top_.tune(700 + 4300 * brightness, 0.6f, rate_);
    }

    float pass(float input) {
        offset_ += (input - offset_) * offset_share_;
        const float wave = input - offset_;
        return top_.low(wave + 0.6f * boom_.band(wave) + (0.5f + 0.6f * brightness_) * growl_.band(wave) +
                        (0.3f + 1.6f * brightness_) * rasp_.band(wave));
    }

private:
    float rate_, offset_share_, offset_ = 0, brightness_ = 0;
    Filter boom_, growl_, rasp_, top_;
};

}  // namespace chicane::detail
