#pragma once

#include <chrono>
#include <stdexcept>

#include "platform/system.hpp"

namespace chicane::app {

class Interrupted : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Tells a long run's progress on standard error, and lets Ctrl-C unwind it so that no half-written file
/// stays.
class Progress {
public:
    Progress();

    /// Throws Interrupted if a signal has asked the program to stop.
    void show(double seconds_done, double seconds_in_all);

private:
    StopSignals signals_;
    std::chrono::steady_clock::time_point next_report_;
};

}  // namespace chicane::app
