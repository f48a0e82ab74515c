#pragma once

#include <memory>
#include <span>

namespace chicane {

namespace detail {
struct ClipData;
class ClipPlayer;
}  // namespace detail

/// A mono loop, prepared for playback at any pitch. Immutable and cheap to copy.
class Clip {
public:
    Clip() = default;

    /// A loop that is not seamless gets a 10 ms crossfade. Throws Error if it has fewer than two samples, a
    /// sample is not finite, or the rate is not from 1,000 to 768,000.
    Clip(std::span<const float> samples, int sample_rate);

    [[nodiscard]] bool empty() const { return !data_; }

private:
    friend class detail::ClipPlayer;
    std::shared_ptr<const detail::ClipData> data_;
};

/// One value for each of a car's five loops.
template <class T>
struct PerLoop {
    T low_accel{}, low_decel{}, high_accel{}, high_decel{}, skid{};
};

}  // namespace chicane
