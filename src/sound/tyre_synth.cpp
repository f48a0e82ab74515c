#include "sound/tyre_synth.hpp"

#include "sound/clip_player.hpp"

namespace chicane::detail {

SquealSynth::SquealSynth(std::uint32_t seed, float rate)
    : rate_(rate),
      random_(seed),
      pitch_(0.04f, rate),
      volume_(0.02f, rate),
      rows_{Row(940, 0.15f, rate), Row(1010, 0.09f, rate), Row(1370, 0.05f, rate)},
      rasp_(1500, 1.5f, rate) {}

void SquealSynth::add(Block& sum, const ClipLevel& level) {
    const Slope volume = volume_.toward(level.volume);
    if (volume.from == 0) pitch_.jump(level.pitch);
    if (volume.silent()) return;
    const float pitch = pitch_.toward(level.pitch).to;

    // A tyre that barely slides sings; a hard slide screeches.
    const float harsh = 0.4f + 0.6f * std::min(volume.to, 1.0f);
    const float second = 0.55f * harsh, third = 0.16f * harsh * harsh, fourth = 0.06f * harsh * harsh;
    Block out;
    const float rasp = 0.022f * harsh * noise_scale(rate_);
    for (float& sample : out) sample = rasp * rasp_.band(random_.centred());
    for (Row& row : rows_) {
        const float bend = 1 + 0.045f * row.drift.next(random_) + 0.075f * harsh * row.tremble.next(random_);
        const Slope gain = row.gain.move_to(row.level * (1 + 0.75f * row.swell.next(random_)));
        Oscillator tone = row.tone;
        tone.tune(row.hz * pitch * bend, rate_);
        for (int i = 0; i < block_size; ++i) {
            // sin((n + 1) x) = 2 cos(x) sin(n x) - sin((n - 1) x)
            const float sine = tone.next(), twice = 2 * tone.cosine();
            const float sine2 = twice * sine, sine3 = twice * sine2 - sine, sine4 = twice * sine3 - sine2;
            out[i] += gain.at(i) * (sine + second * sine2 + third * sine3 + fourth * sine4);
        }
        row.tone = tone;
    }
    mix_into(sum, out, volume);
}

NoiseSynth::NoiseSynth(std::uint32_t seed, float rate)
    : rate_(rate),
      random_(seed),
      tyres_(0.02f, rate),
      hz_(0.02f, rate),
      crunch_(0.02f, rate),
      wind_(0.05f, rate),
      gusts_(1.5f, rate),
      rumble_(70, 1, rate),
      stone_kept_(decay_per_sample(0.0016f, rate)) {}

void NoiseSynth::add(Block& sum, const NoiseCue& cue) {
    add_tyres(sum, cue);
    add_wind(sum, cue);
}

void NoiseSynth::add_tyres(Block& sum, const NoiseCue& cue) {
    const Slope level = tyres_.toward(cue.tyres);
    if (level.from == 0) hz_.jump(cue.hz);
    if (level.silent()) return;
    const float hz = hz_.toward(cue.hz).to * (0.8f + 0.4f * ramp(cue.tyre_speed, 0, 50));
    const float crunch = crunch_.toward(cue.crunch).to;
    tread_.tune(hz, 0.6f, rate_);
    dull_.tune(3.5f * hz, 0.6f, rate_);

    // Stones come at random, more of them with speed, and a few are much louder than the rest.
    const float stones_per_second = 40 + 14 * cue.tyre_speed;
    const float stone_chance = stones_per_second / rate_;
    const float stone_size = crunch * 75 / std::sqrt(stones_per_second), hiss = 1 - 0.7f * crunch;
    const float tread = noise_scale(rate_) * std::sqrt(600 / hz), rumble = noise_scale(rate_) * 1.3f;
    for (int i = 0; i < block_size; ++i) {
        stone_ *= stone_kept_;
        if (random_.unit() < stone_chance) {
            const float size = random_.unit();
            stone_ = std::max(stone_, stone_size * size * size * size);
        }
        const float noise = random_.centred();
        sum[i] += level.at(i) *
                  (tread * dull_.low(tread_.band(noise * (hiss + stone_))) + rumble * rumble_.band(noise));
    }
}

void NoiseSynth::add_wind(Block& sum, const NoiseCue& cue) {
    const float gust = gusts_.next(random_);
    const Slope level = wind_.toward(cue.wind * (1 + 0.3f * gust));
    if (level.silent()) return;
    const float hz = (350 + 16 * cue.air_speed) * (1 + 0.15f * gust);
    rush_.tune(hz, 0.7f, rate_);
    const float scale = noise_scale(rate_) * std::sqrt(900 / hz);
    for (int i = 0; i < block_size; ++i) sum[i] += level.at(i) * scale * rush_.low(random_.centred());
}

}  // namespace chicane::detail
