#include "chicane/car_voice.hpp"

#include "math/float_mode.hpp"
#include "sound/clip_player.hpp"
#include "sound/engine_synth.hpp"
#include "sound/impact_synth.hpp"
#include "sound/mailbox.hpp"
#include "sound/tyre_synth.hpp"

namespace chicane {

using namespace detail;

namespace {

PerLoop<Clip> clips_to_play(const CarModel& model, PerLoop<Clip> clips) {
    if (model.settings().sound.engine == EngineSound::synth) return {.skid = clips.skid};
    std::optional<PerLoop<std::vector<float>>> loops;
    const auto fill = [&](Clip& clip, std::vector<float> PerLoop<std::vector<float>>::* loop) {
        constexpr int rate = 48000;
        if (!clip.empty()) return;
        if (!loops) loops = synthesise_loops(model, rate);
        clip = Clip(*loops.*loop, rate);
    };
    fill(clips.high_accel, &PerLoop<std::vector<float>>::high_accel);
    if (model.settings().sound.engine == EngineSound::simple) return clips;
    fill(clips.high_decel, &PerLoop<std::vector<float>>::high_decel);
    fill(clips.low_accel, &PerLoop<std::vector<float>>::low_accel);
    fill(clips.low_decel, &PerLoop<std::vector<float>>::low_decel);
    return clips;
}

/// All that belongs to the audio thread.
class Performer {
public:
    Performer(const CarModel& model, const PerLoop<Clip>& clips, Random seeds, float rate)
        : engine_volume_(model.settings().sound.engine_volume),
          impact_volume_(model.settings().sound.impact_volume),
          random_(draw(seeds)),
          rpm_(pitch_glide, rate),
          revs_(pitch_glide, rate),
          engine_gain_(volume_glide, rate),
          waver_(5, rate),
          players_{{clips.low_accel, seeds.unit(), rate},
                   {clips.low_decel, seeds.unit(), rate},
                   {clips.high_accel, seeds.unit(), rate},
                   {clips.high_decel, seeds.unit(), rate},
                   {clips.skid, seeds.unit(), rate}},
          squeal_(draw(seeds), rate),
          noise_(draw(seeds), rate),
          impacts_(draw(seeds), rate) {
        if (model.settings().sound.engine == EngineSound::synth)
            engine_ = make_engine_synth(model, draw(seeds), rate);
    }

    Block play(const Cues& cues, float thump, float crash) {
        Block sum{};
        if (engine_) add_engine(sum, cues.engine);
        players_.low_accel.add(sum, cues.loops.low_accel);
        players_.low_decel.add(sum, cues.loops.low_decel);
        players_.high_accel.add(sum, cues.loops.high_accel);
        players_.high_decel.add(sum, cues.loops.high_decel);
        players_.skid.add(sum, cues.loops.skid);
        if (players_.skid.empty()) squeal_.add(sum, cues.loops.skid);
        noise_.add(sum, cues.noise);
        impacts_.add(sum, thump, crash, impact_volume_);
        return sum;
    }

private:
    static std::uint32_t draw(Random& seeds) { return static_cast<std::uint32_t>(seeds.unit() * 0x1p24f); }

    void add_engine(Block& sum, EngineCue cue) {
        const Slope gain = engine_gain_.toward(cue.present ? engine_volume_ : 0);
        if (gain.silent()) return;
        if (gain.from == 0) {
            rpm_.jump(cue.rpm);
            revs_.jump(cue.revs);
        }
        // No engine holds its speed exactly, and two that did would stay in phase.
        cue.rpm = rpm_.toward(cue.rpm).to * (1 + 0.002f * waver_.next(random_));
        cue.revs = revs_.toward(cue.revs).to;
        mix_into(sum, engine_->render(cue), gain);
    }

    float engine_volume_, impact_volume_;
    Random random_;
    Glide rpm_, revs_, engine_gain_;
    Wander waver_;
    std::unique_ptr<EngineSynth> engine_;
    PerLoop<ClipPlayer> players_;
    SquealSynth squeal_;
    NoiseSynth noise_;
    ImpactSynth impacts_;
};

}  // namespace

struct CarSound::Shared {
    CarModel model;
    PerLoop<Clip> clips;
    SurfaceTable surfaces;
};

CarSound::CarSound(const CarModel& model, const PerLoop<Clip>& clips, const SurfaceTable& surfaces)
    : shared_(std::make_shared<const Shared>(Shared{model, clips_to_play(model, clips), surfaces})) {}

const SoundSettings& CarSound::settings() const {
    return shared_->model.settings().sound;
}

struct CarVoice::State {
    State(const CarSound::Shared& sound, std::uint32_t seed, float rate)
        : reader(sound.model, sound.surfaces),
          performer(sound.model, sound.clips, Random(seed), rate),
          gain(volume_glide, rate) {}

    void next_block() {
        const Slope slope = gain.toward(volume.load(std::memory_order_relaxed));
        const float thump = thumps.take(), crash = crashes.take();
        block = {};
        if (!slope.silent()) mix_into(block, performer.play(cues.newest(), thump, crash), slope);
        quiet.store(slope.silent(), std::memory_order_relaxed);
        played = 0;
    }

    CueReader reader;

    Mailbox<Cues> cues;
    Strongest thumps, crashes;
    std::atomic<float> volume = 1;
    std::atomic<bool> quiet = true;

    Performer performer;
    Glide gain;
    Block block{};
    std::size_t played = block_size;
};

CarVoice::CarVoice(const CarSound& sound, std::uint32_t seed, int sample_rate)
    : state_(std::make_unique<State>(*sound.shared_, seed, checked_sample_rate(sample_rate))) {}

CarVoice::CarVoice(CarVoice&&) noexcept = default;
CarVoice& CarVoice::operator=(CarVoice&&) noexcept = default;
CarVoice::~CarVoice() = default;

void CarVoice::update(const CarSnapshot& car, float dt) {
    const Cues cues = state_->reader.read(car, dt);
    state_->cues.post(cues);
    state_->thumps.report(cues.thump);
    state_->crashes.report(cues.crash);
}

void CarVoice::strike(float speed) {
    state_->crashes.report(0.3f * crash_strength(speed / 2));
}

void CarVoice::set_volume(float volume) {
    state_->volume.store(within(volume, 0, 16), std::memory_order_relaxed);
}

bool CarVoice::faded_out() const {
    return state_->volume.load(std::memory_order_relaxed) == 0 &&
           state_->quiet.load(std::memory_order_relaxed);
}

void CarVoice::render(std::span<float> samples) {
    const FloatMode no_denormals;
    State& state = *state_;
    while (!samples.empty()) {
        if (state.played == block_size) state.next_block();
        const std::size_t count = std::min(samples.size(), block_size - state.played);
        std::copy_n(state.block.data() + state.played, count, samples.data());
        state.played += count;
        samples = samples.subspan(count);
    }
}

}  // namespace chicane
