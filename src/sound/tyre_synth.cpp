#include "sound/tyre_synth.hpp"

namespace chicane::detail {

SquealSynth::SquealSynth(std::uint32_t seed, float rate)
    : rate_(rate),
      random_(seed),
      pitch_(0.04f, rate),
      volume_(0.02f, rate),
      rows_{Row(940, 0.15f, rate), Row(1010, 0.09f, rate), Row(1370, 0.05f, rate)},
      rasp_(1500, 1.5f, rate, random_) {}

void SquealSynth::add(Block& sum, const ClipLevel& level) {
    const Slope volume = volume_.toward(level.volume);
    if (volume.from == 0) pitch_.jump(level.pitch);
    if (volume.silent()) return;
    const float pitch = pitch_.toward(level.pitch).to;

    // A tyre that barely slides sings; a hard slide screeches.
    const float harsh = 0.4f + 0.6f * std::min(volume.to, 1.0f);
    const float second = 0.55f * harsh, third = -0.16f * harsh * harsh, fourth = -0.06f * harsh * harsh;

    // The cosine of n times an angle is a polynomial in its cosine, so this one adds three harmonics.
    const float c0 = fourth - second, c1 = 1 - 3 * third, c2 = 2 * second - 8 * fourth;
    const float c3 = 4 * third, c4 = 8 * fourth;
    const float rasp = 0.022f * harsh;
    Block out = rasp_.next(random_);
    for (float& sample : out) sample *= rasp;
    for (Row& row : rows_) {
        const float bend = 1 + 0.045f * row.drift.next(random_) + 0.06f * harsh * row.tremble.next(random_);
        const Slope gain = row.gain.move_to(row.level * (1 + 0.75f * row.swell.next(random_)));
        const Block tone = row.tone.next(row.hz * pitch * bend, rate_);
        for (int i = 0; i < block_size; ++i) {
            const float x = tone[i];
            out[i] += gain.at(i) * (c0 + x * (c1 + x * (c2 + x * (c3 + x * c4))));
        }
    }
    mix_into(sum, out, volume);
}

NoiseSynth::NoiseSynth(std::uint32_t seed, float rate)
    : rate_(rate),
      random_(seed),
      noise_(random_),
      tyres_(0.02f, rate),
      hz_(0.02f, rate),
      crunch_(0.02f, rate),
      wind_(0.05f, rate),
      gusts_(1.5f, rate),
      stone_kept_(kept_per_sample(0.0016f * rate)) {}

void NoiseSynth::add(Block& sum, const NoiseCue& cue) {
    const float gust = gusts_.next(random_);
    const float tyres = tyres_.toward(cue.tyres).to, wind = wind_.toward(cue.wind * (1 + 0.3f * gust)).to;
    const Slope level = level_.move_to(tyres + wind);
    if (level.from == 0) hz_.jump(cue.hz);
    if (level.to == 0) return;

    // One noise through four bands. A wider band lets more through, so it gets less gain.
    const float tread_hz = hz_.toward(cue.hz).to * (0.8f + 0.4f * ramp(cue.tyre_speed, 0, 50));
    const float wind_hz = (300 + 14 * cue.air_speed) * (1 + 0.15f * gust);
    const float of_tyres = tyres / level.to, of_wind = wind / level.to, scale = noise_scale(rate_);
    bands_.tune(0, 70, 1, rate_, scale * 1.3f * of_tyres);
    bands_.tune(1, 130, 0.8f, rate_, scale * 0.9f * of_wind);
    bands_.tune(2, tread_hz, 0.6f, rate_, scale * std::sqrt(600 / tread_hz) * of_tyres);
    bands_.tune(3, wind_hz, 0.8f, rate_, scale * std::sqrt(500 / wind_hz) * of_wind);
    bands_.cut_above(3.5f * std::lerp(wind_hz, tread_hz, of_tyres), rate_);
    Block noise = noise_.next();
    add_stones(noise, cue, of_tyres);
    mix_into(sum, bands_.pass(noise), level);
}

// Stones come at random, more of them with speed, and a few are much louder than the rest.
void NoiseSynth::add_stones(Block& noise, const NoiseCue& cue, float share) {
    const float crunch = crunch_.toward(cue.crunch).to * share;
    if (crunch == 0) return;
    const float stones_per_second = 40 + 14 * cue.tyre_speed;
    const float largest = crunch * 55 / std::sqrt(stones_per_second), hiss = 1 - 0.65f * crunch;
    for (float& sample : noise) {
        stone_ *= stone_kept_;
        if (--until_stone_ <= 0) {
            until_stone_ = -std::log(1 - random_.unit()) * rate_ / stones_per_second;
            const float size = random_.unit();
            stone_ = std::max(stone_, largest * size * size * size);
        }
        sample *= hiss + stone_;
    }
}

}  // namespace chicane::detail
