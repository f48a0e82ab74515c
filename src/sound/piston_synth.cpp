// A four-stroke engine as its exhaust pulses. Like pulses at even times would be a buzzer: the growl comes
// from cylinders that always differ (half orders), and the life from firings that never repeat (noise
// between the orders).

#include "sound/engine_synth.hpp"
#include "sound/exhaust.hpp"
#include "sound/turbo.hpp"

namespace chicane::detail {

namespace {

constexpr float level = 0.5f;
constexpr float limiter_cuts_per_second = 13;

struct Cylinder {
    int bank = 0;
    float strength = 1;
    float delay = 0;  ///< Samples that its pulse takes to reach the pipe.
};

std::vector<Cylinder> cylinders_as_they_fire(const SoundSettings& sound, float rate) {
    constexpr float bore_spacing = 0.055f, crossover_pipe = 0.16f;
    constexpr std::array<float, 7> breathing{0.1f, -0.07f, 0.02f, -0.13f, 0.12f, -0.02f, 0.06f};
    std::vector<Cylinder> cylinders;
    for (const float number : sound.firing_order) {
        const int index = static_cast<int>(number) - 1, bank = index % *sound.banks;
        const int place_in_bank = index / *sound.banks;
        const float metres = place_in_bank * bore_spacing + bank * crossover_pipe;
        cylinders.push_back({bank, (1 + breathing[index % breathing.size()]) * (bank == 0 ? 1 : 0.8f),
                             metres / exhaust_sound_speed * rate});
    }
    return cylinders;
}

class PistonSynth final : public EngineSynth {
public:
    PistonSynth(const SoundSettings& sound, std::uint32_t seed, float rate)
        : rate_(rate),
          openness_(1 - sound.muffler),
          backfire_(sound.backfire),
          random_(seed),
          cylinders_(cylinders_as_they_fire(sound, rate)),
          load_glide_(0.012f, rate),
          pipes_{Pipe(sound.exhaust_length, rate), Pipe(sound.exhaust_length * 1.17f, rate)},
          silencer_(rate),
          turbo_(sound.turbo, rate),
          gas_(1100, 0.45f, rate),
          valves_(3400, 1.1f, rate),
          crank_(random_.unit()),
          pop_kept_(decay_per_sample(0.011f, rate)) {}

    Block render(const EngineCue& cue) override {
        follow(cue);
        const float hiss = noise_scale(rate_);
        const float turbulence = hiss * (0.1f - 0.045f * load_);
        const float intake = 0.55f * load_, clatter = hiss * (0.016f - 0.008f * load_);

        Block out;
        for (int i = 0; i < block_size; ++i) {
            crank_ += firings_per_sample_;
            if (crank_ >= due_) fire();
            const float noise = random_.centred(), gas = gas_.band(noise);
            const float rough = 1 + turbulence * gas;
            const float first = pulses_[0].next(), second = pulses_[1].next();
            pop_ *= pop_kept_;
            const float exhaust =
                pipes_[0].pass(first * rough + pop_ * hiss * gas) + pipes_[1].pass(second * rough);
            out[i] = silencer_.pass(exhaust) + intake * airbox_.band((first + second) * rough) +
                     clatter * (first + second) * valves_.band(noise);
        }
        turbo_.add(out, cue, random_);
        return out;
    }

private:
    void follow(const EngineCue& cue) {
        const float seconds = block_size / rate_;
        const auto count = static_cast<float>(cylinders_.size());
        const float rpm = std::max(cue.rpm, 1.0f);
        firings_per_sample_ = std::min(rpm / 120 * count / rate_, 0.2f);
        revs_ = cue.revs;

        // The physics eases off at the limit; a real limiter cuts the fuel in bursts.
        limiter_phase_ =
            cue.on_limiter ? std::fmod(limiter_phase_ + seconds * limiter_cuts_per_second, 1.0f) : 0;
        cutting_ = cue.on_limiter && limiter_phase_ < 0.4f;
        load_ = load_glide_.toward(cue.on_limiter ? 1 : cue.load).to;
        unburnt_ = std::max(load_ * ramp(revs_, 0.25f, 0.6f), unburnt_ - seconds / 1.3f);

        // Pulses shorten with more cylinders, or they would merge into a steady draught.
        const float samples_per_degree = rate_ / (6 * rpm);
        const float decay = 42 * std::sqrt(4 / count) * samples_per_degree;
        const float rise = std::min(decay * (0.2f - 0.1f * load_), 0.0006f * rate_);
        for (Pulses& pulses : pulses_) pulses.shape(rise, decay);
        silencer_.open((0.2f + 0.8f * openness_) * (0.3f + 0.45f * load_ + 0.25f * revs_));
        airbox_.tune(210 + 90 * revs_, 2, rate_);
        strength_ = level * (0.4f + 0.6f * load_) * (0.6f + 0.4f * revs_) * ramp(cue.rpm, 0, 100);
    }

    void fire() {
        const Cylinder& cylinder = cylinders_[next_];
        const float unsteady = 0.2f - 0.12f * load_;
        float strength = strength_ * cylinder.strength * (1 + unsteady * random_.centred());
        if (cutting_) strength *= 0.25f;

        // Fuel that is left when the throttle shuts burns in the pipe.
        const float pops_per_second = 16 * backfire_ * unburnt_ * (cutting_ ? 1 : ramp(load_, 0.3f, 0.1f));
        if (random_.unit() * firings_per_sample_ * rate_ < pops_per_second) {
            const float size = level * random_.between(0.4f, 1) * (0.5f + 0.5f * backfire_);
            strength += size;
            pop_ = 0.17f * size;
        }
        pulses_[cylinder.bank].add(strength, std::min((crank_ - due_) / firings_per_sample_, 1.0f));

        // Each is timed from the crank and not from the last, so the jitter never moves the pitch.
        crank_ -= 1;
        next_ = (next_ + 1) % cylinders_.size();
        due_ = std::min(cylinders_[next_].delay * firings_per_sample_, 0.5f) +
               0.07f * unsteady * random_.centred();
    }

    float rate_, openness_, backfire_;
    Random random_;
    std::vector<Cylinder> cylinders_;
    Glide load_glide_;
    std::array<Pulses, 2> pulses_;
    std::array<Pipe, 2> pipes_;
    Silencer silencer_;
    Turbo turbo_;
    Filter gas_, valves_, airbox_;

    float crank_;    ///< In firings, from the next one's time by the crank.
    float due_ = 1;  ///< Where on that scale its pulse reaches the pipe.
    std::size_t next_ = 0;
    float firings_per_sample_ = 0, revs_ = 0, load_ = 0, strength_ = 0;
    float limiter_phase_ = 0, unburnt_ = 0, pop_ = 0, pop_kept_;
    bool cutting_ = false;
};

}  // namespace

std::unique_ptr<EngineSynth> make_piston_synth(const SoundSettings& sound, std::uint32_t seed, float rate) {
    return std::make_unique<PistonSynth>(sound, seed, rate);
}

}  // namespace chicane::detail
