#pragma once

#include "sound/cues.hpp"
#include "sound/dsp.hpp"

namespace chicane::detail {

/// A whistle that lags behind the load, and a hiss when the throttle shuts on the boost.
class Turbo {
public:
    Turbo(float amount, float rate) : amount_(amount), rate_(rate), vent_(0.008f, rate), flutter_(45, rate) {}

    void add(Block& sum, const EngineCue& cue, const Block& air, Random& random) {
        if (amount_ == 0) return;
        const float wanted = (cue.on_limiter ? 1 : cue.load) * ramp(cue.revs, 0.1f, 0.6f);
        boost_ += (wanted - boost_) * block_size / (rate_ * (wanted > boost_ ? 0.5f : 0.2f));
        const float vent = vent_.toward(ramp(boost_ - wanted, 0.15f, 1)).to;
        const float flutter = flutter_.next(random);

        const float hz = 1500 + 2300 * boost_ + 900 * cue.revs;
        mix_into(sum, air, hiss_.move_to(amount_ * (0.003f * boost_ + 0.03f * vent * (1 + 0.6f * flutter))));
        mix_into(sum, rotor_.next(hz * (1 + 0.004f * flutter), rate_),
                 whistle_.move_to(amount_ * 0.009f * boost_ * boost_));
    }

private:
    float amount_, rate_, boost_ = 0;
    Glide vent_;
    Wander flutter_;
    Oscillator rotor_;
    Slope whistle_, hiss_;
};

}  // namespace chicane::detail
