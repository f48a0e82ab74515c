#pragma once

#include <memory>
#include <vector>

#include "chicane/clip.hpp"
#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"
#include "chicane/surface_effects.hpp"

// For engines that play the loops themselves (docs/sound.md).

namespace chicane {

namespace detail {
class CueReader;
}

struct ClipLevel {
    float pitch = 1;  ///< Playback speed multiplier.
    float volume = 0;
};

/// Computes one car's pitches and volumes. With `engine = "synth"` they are those of the four-channel mode.
class ClipMixer {
public:
    explicit ClipMixer(const CarModel& model, const SurfaceTable& surfaces = {});
    ClipMixer(ClipMixer&&) noexcept;
    ClipMixer& operator=(ClipMixer&&) noexcept;
    ~ClipMixer();

    /// Call once after each step.
    [[nodiscard]] PerLoop<ClipLevel> update(const CarSnapshot& car, float dt);

private:
    std::unique_ptr<detail::CueReader> reader_;
};

/// Seamless loops of about two seconds from the car's synthesiser, tuned to a ClipMixer's pitches.
/// Throws Error unless the rate is from 32,000 to 192,000.
[[nodiscard]] PerLoop<std::vector<float>> synthesise_loops(const CarModel& model, int sample_rate = 48000);

}  // namespace chicane
