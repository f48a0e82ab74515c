// An electric drive as a few pure tones, each a whole multiple of the rotor's speed.

#include "sound/engine_synth.hpp"

namespace chicane::detail {

namespace {

struct Order {
    float per_turn, coasting, loaded;
};

constexpr std::array<Order, 6> orders{{
    {1, 0.012f, 0.014f},   // the rotor's imbalance
    {4, 0.014f, 0.04f},    // the current, with four pairs of poles
    {8, 0.025f, 0.1f},     // the pull of the poles
    {13, 0.012f, 0.022f},  // the reduction gear's teeth
    {24, 0.005f, 0.035f},  // ripple in the torque
    {48, 0.003f, 0.02f},   // the stator's slots
}};

class MotorSynth final : public EngineSynth {
public:
    explicit MotorSynth(float rate) : rate_(rate), load_(2 * volume_glide, rate), shimmer_(14, rate) {}

    Block render(const EngineCue& cue) override {
        const float load = load_.toward(cue.load).to;
        const float turning = std::sqrt(ramp(cue.revs, 0, 0.25f)) * ramp(cue.rpm, 5, 200);
        const float shimmer = shimmer_.next(random_);
        Block out{};
        for (std::size_t n = 0; n < orders.size(); ++n) {
            // Pure tones high up are piercing, and a car's body would hold them in.
            const float hz = cue.rpm / 60 * orders[n].per_turn;
            const float heard = ramp(hz / rate_, 0.45f, 0.35f) / (1 + hz * hz / (2200 * 2200));
            const float sway = 1 + (n % 2 == 0 ? 0.12f : -0.2f) * shimmer;
            const Slope gain = gains_[n].move_to(std::lerp(orders[n].coasting, orders[n].loaded, load) *
                                                 turning * heard * sway);
            mix_into(out, tones_[n].next(hz, rate_), gain);
        }
        return out;
    }

private:
    float rate_;
    Random random_{0};
    Glide load_;
    Wander shimmer_;
    std::array<Oscillator, orders.size()> tones_;
    std::array<Slope, orders.size()> gains_;
};

}  // namespace

std::unique_ptr<EngineSynth> make_motor_synth(float rate) {
    return std::make_unique<MotorSynth>(rate);
}

}  // namespace chicane::detail
