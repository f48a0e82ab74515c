#pragma once

#include <chrono>

namespace chicane::app {

/// Tells a long run's progress on standard error, and lets Ctrl-C unwind it so that no half-written file
/// stays.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Throws if the user has interrupted.
    void show(double seconds_done, double seconds_in_all);

private:
    std::chrono::steady_clock::time_point next_report_;
};

}  // namespace chicane::app
