#include "sound/impact_synth.hpp"

namespace chicane::detail {

ImpactSynth::ImpactSynth(std::uint32_t seed, float rate)
    : rate_(rate), random_(seed), knock_(170, 1.2f, rate), shatter_(2600, 0.8f, rate) {}

void ImpactSynth::add(Block& sum, float thump, float crash, float volume) {
    if (crash > 2 * crash_) {
        // Panels ring at no common pitch, and no two crashes bend the same ones.
        float hz = 190;
        for (Filter& panel : panels_) {
            panel.tune(hz * random_.between(0.85f, 1.15f), 11, rate_);
            hz *= 2.1f;
        }
        crumple_ = 1;
    }
    const float seconds = block_size / rate_;
    const auto decayed = [&](float value, float time_constant) {
        return value < 1e-4f ? 0 : value * (1 - seconds / time_constant);
    };
    thump_ = std::max({decayed(thump_, 0.055f), thump, crash});
    crash_ = std::max(decayed(crash_, 0.11f), crash);

    const float hiss = noise_scale(rate_);
    if (!thump_gain_.move_to(volume * thump_).silent()) {
        body_.tune(48 + 30 * thump_, rate_);
        for (int i = 0; i < block_size; ++i)
            sum[i] +=
                thump_gain_.at(i) * (0.3f * body_.next() + 0.22f * hiss * knock_.band(random_.centred()));
    }

    // Metal gives way in bursts, and only a hard crash breaks anything.
    crumple_ = random_.unit() < 45 * seconds ? random_.between(0.6f, 1.2f)
                                             : std::max(decayed(crumple_, 0.02f), 0.3f);
    if (crash_gain_.move_to(volume * crash_ * crumple_).silent()) return;
    for (int i = 0; i < block_size; ++i) {
        const float noise = hiss * random_.centred() * crash_gain_.at(i);
        float ring = 0;
        for (Filter& panel : panels_) ring += panel.band(noise);
        sum[i] += 0.3f * ring + 0.05f * (0.3f + crash_) * shatter_.band(noise);
    }
}

}  // namespace chicane::detail
