#include "sound/impact_synth.hpp"

namespace chicane::detail {

ImpactSynth::ImpactSynth(std::uint32_t seed, float rate)
    : rate_(rate),
      random_(seed),
      noise_(random_),
      knock_(band_pass(170, 1.2f, rate, 0.3f * noise_scale(rate))),
      shatter_(band_pass(2600, 0.8f, rate, 0.065f * noise_scale(rate))) {}

void ImpactSynth::add(Block& sum, float thump, float crash, float volume) {
    if (crash > 2 * crash_) {
        // Panels ring at no common pitch, and no two crashes bend the same ones.
        float hz = 190;
        for (int i = 0; i < Resonators::count; ++i) {
            panels_.tune(i, hz * random_.between(0.85f, 1.15f), 11, rate_, 0.5f * noise_scale(rate_));
            hz *= 2.1f;
        }
        crumple_ = 1;
    }
    const float seconds = block_size / rate_;
    const auto decayed = [&](float value, float time_constant) {
        return value < 1e-4f ? 0 : value * (1 - seconds / time_constant);
    };
    thump_ = std::max({decayed(thump_, 0.07f), thump, crash});
    crash_ = std::max(decayed(crash_, 0.16f), crash);

    if (!thump_gain_.move_to(volume * thump_).silent()) {
        const Block body = body_.next(48 + 30 * thump_, rate_), knock = knock_.pass(noise_.next());
        for (int i = 0; i < block_size; ++i) sum[i] += thump_gain_.at(i) * (0.4f * body[i] + knock[i]);
    }

    // Metal gives way in bursts, and only a hard crash breaks anything.
    crumple_ = random_.unit() < 45 * seconds ? random_.between(0.6f, 1.2f)
                                             : std::max(decayed(crumple_, 0.02f), 0.3f);
    if (crash_gain_.move_to(volume * crash_ * crumple_).silent()) return;
    Block noise{};
    mix_into(noise, noise_.next(), crash_gain_);
    const Block ring = panels_.pass(noise), shatter = shatter_.pass(noise);
    for (int i = 0; i < block_size; ++i) sum[i] += ring[i] + (0.3f + crash_) * shatter[i];
}

}  // namespace chicane::detail
