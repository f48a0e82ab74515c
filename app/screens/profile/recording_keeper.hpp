#pragma once

#include <chrono>
#include <filesystem>
#include <future>

#include "chicane/recording.hpp"

namespace chicane::app {

/// Writes a drive's recording every few seconds and at its end, so that a crash loses little of it.
class RecordingKeeper {
public:
    using Clock = std::chrono::steady_clock;

    explicit RecordingKeeper(std::filesystem::path path, Clock::time_point now = Clock::now());

    /// Call it as the drive goes on. Another thread does the writing, and its failures are left to finish().
    void update(const Recording& recording, Clock::time_point now = Clock::now());

    /// Throws std::runtime_error.
    void finish(const Recording& recording);

private:
    std::filesystem::path path_;
    bool is_stream_;  ///< It can take only one recording.
    Clock::time_point start_, due_;
    double written_duration_ = 0;
    std::future<void> writing_;
};

}  // namespace chicane::app
