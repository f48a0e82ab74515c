#pragma once

#include <array>

namespace chicane::app {

/// While one exists, Ctrl-C, a kill signal and a closed terminal only ask the program to stop, so that it can
/// first put its files in order.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    [[nodiscard]] static bool asked();

    /// If a signal came, ends the program by it, so that a shell or a script sees why. Call it last.
    static void pass_on();

private:
    std::array<void (*)(int), 4> earlier_{};
};

}  // namespace chicane::app
