#pragma once

#include <array>
#include <filesystem>
#include <functional>

// What the game asks of the operating system, apart from its window and devices.

namespace chicane::app {

/// The game's folder among the user's data, as the platform has it. Throws Error if it cannot be made.
[[nodiscard]] std::filesystem::path default_user_folder();

/// Discards what is written to standard error during the work, which must not throw.
void without_error_output(const std::function<void()>& work);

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
