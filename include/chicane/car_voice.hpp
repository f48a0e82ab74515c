#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "chicane/clip.hpp"
#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"
#include "chicane/surface_effects.hpp"

namespace chicane {

/// Data shared by all voices of one car model. Immutable and cheap to copy.
class CarSound {
public:
    /// The caller reads the files that the model's sound settings name. An empty clip is synthesised.
    explicit CarSound(const CarModel& model, const PerLoop<Clip>& clips = {},
                      const SurfaceTable& surfaces = {});

    [[nodiscard]] const SoundSettings& settings() const;

private:
    friend class CarVoice;
    struct Shared;
    std::shared_ptr<const Shared> shared_;
};

/// One car's engine, tyres, wind and impacts, as mono samples (docs/sound.md). One thread may call `render`
/// while another calls the rest; once it is made, nothing locks, waits or allocates.
class CarVoice {
public:
    /// Give each car its own seed, to avoid phasing. Throws Error unless the rate is from 32,000 to 192,000.
    CarVoice(const CarSound& sound, std::uint32_t seed, int sample_rate = 48000);
    CarVoice(CarVoice&&) noexcept;
    CarVoice& operator=(CarVoice&&) noexcept;
    ~CarVoice();

    /// Call once after each step. The voice is silent until the first call.
    void update(const CarSnapshot& car, float dt);

    /// Plays an impact at this relative speed in m/s, for an object too light to slow the car. Crashes and
    /// bumps are detected automatically.
    void strike(float speed);

    /// Fades to this gain, from 0 to 16: for distance, a pause, or before release.
    void set_volume(float volume);

    /// The volume is 0 and the fade has been rendered, so the voice can be cut off without a click.
    [[nodiscard]] bool faded_out() const;

    void render(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace chicane
