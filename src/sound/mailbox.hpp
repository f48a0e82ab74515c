#pragma once

#include <array>
#include <atomic>

namespace chicane::detail {

/// Hands the newest value from one thread to another. Each owns a slot and swaps it for the spare one, so
/// neither ever waits.
template <class T>
class Mailbox {
public:
    void post(const T& value) {
        slots_[writing_] = value;
        writing_ = spare_.exchange(writing_ | fresh, std::memory_order_acq_rel) & ~fresh;
    }

    const T& newest() {
        if (spare_.load(std::memory_order_relaxed) & fresh)
            reading_ = spare_.exchange(reading_, std::memory_order_acq_rel) & ~fresh;
        return slots_[reading_];
    }

private:
    static constexpr unsigned fresh = 4;
    static_assert(std::atomic<unsigned>::is_always_lock_free);

    std::array<T, 3> slots_{};
    unsigned writing_ = 0, reading_ = 1;
    std::atomic<unsigned> spare_ = 2;
};

/// The strongest event since the reader last looked. One thread reports, and one takes.
class Strongest {
public:
    void report(float strength) {
        if (strength > strength_.load(std::memory_order_relaxed))
            strength_.store(strength, std::memory_order_relaxed);
    }

    float take() { return strength_.exchange(0, std::memory_order_relaxed); }

private:
    static_assert(std::atomic<float>::is_always_lock_free);
    std::atomic<float> strength_ = 0;
};

}  // namespace chicane::detail
