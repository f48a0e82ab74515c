#pragma once

#include <memory>
#include <span>

namespace chicane {

namespace detail {
struct ClipData;
class ClipPlayer;
}  // namespace detail

/// A mono loop, made ready to play at any pitch. It never changes, and copies are cheap.
class Clip {
public:
    Clip() = default;

    /// If the end does not meet the start, 10 ms of each are blended. Throws Error if it has under two
    /// samples, one is not finite, or the rate is not from 1,000 to 768,000.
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
