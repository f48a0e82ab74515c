#pragma once

#include <vector>

#include "chicane/clip_mixer.hpp"
#include "sound/dsp.hpp"

namespace chicane::detail {

/// Plays a clip round and round, gliding to each new pitch and volume.
class ClipPlayer {
public:
    /// `start` is a share of the loop.
    ClipPlayer(const Clip& clip, float start, float rate);

    void add(Block& sum, const ClipLevel& level);

private:
    std::shared_ptr<const ClipData> data_;
    double position_;
    float rate_;
    Glide pitch_, volume_;
};

/// Blends the last `overlap` samples into the first and drops them, so that the end runs on into the start.
/// Tones that are in step at both ends want an even blend; noise wants one of even power.
enum class Blend { even, even_power };
void close_loop(std::vector<float>& samples, std::size_t overlap, Blend blend);

}  // namespace chicane::detail
