#pragma once

#include "chicane/snapshot.hpp"
#include "chicane/sound_settings.hpp"

namespace chicane {

struct Listener {
    Pose pose;  ///< It faces along its +Z, with +X to its left, as a car does.

    /// That of the car which the camera follows, or zero for a camera that stands. Not the difference between
    /// frames, which would warble when they are uneven and shriek at a cut.
    Vec3 velocity;
};

/// How a car's voice reaches a listener.
struct VoicePlacement {
    bool in_range = false;  ///< False beyond max_distance: release the voice until this is true again.
    float gain = 0;         ///< 1 within 5 m, then 5 / distance, and fading out just before max_distance.
    float pitch = 1;        ///< The Doppler shift.
    Vec3 offset;            ///< From the listener to the car, in the listener's axes.
};

[[nodiscard]] VoicePlacement place_voice(const CarSnapshot& car, const Listener& listener,
                                         const SoundSettings& settings);

}  // namespace chicane
