#pragma once

#include "chicane/snapshot.hpp"
#include "chicane/sound_settings.hpp"

namespace chicane {

struct Listener {
    Pose pose;  ///< It faces along its +Z, with +X to its left, as a car does.

    /// The velocity of the car that the camera follows, or zero for a fixed camera. Do not derive it from
    /// positions: uneven frames and camera cuts would disturb the pitch.
    Vec3 velocity;
};

/// The 3D audio parameters of a car's voice, for one listener.
struct VoicePlacement {
    bool in_range = false;  ///< False beyond max_distance: release the voice until this is true again.
    float gain = 0;         ///< 1 within 5 m, then 5 / distance, and fading out just before max_distance.
    float pitch = 1;        ///< The Doppler shift.
    Vec3 offset;            ///< From the listener to the car, in the listener's axes.
};

[[nodiscard]] VoicePlacement place_voice(const CarSnapshot& car, const Listener& listener,
                                         const SoundSettings& settings);

}  // namespace chicane
