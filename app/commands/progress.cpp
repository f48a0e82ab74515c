#include "commands/progress.hpp"

#include <cstdio>

namespace chicane::app {

constexpr std::chrono::seconds report_period(2);

Progress::Progress() : next_report_(std::chrono::steady_clock::now() + report_period) {}

void Progress::show(double seconds_done, double seconds_in_all) {
    if (StopSignals::asked()) throw Interrupted("interrupted; no file was written");
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_) return;
    next_report_ = now + report_period;
    std::fprintf(stderr, "%3.0f%%: %.0f of %.0f s\n", 100 * seconds_done / seconds_in_all, seconds_done,
                 seconds_in_all);
}

}  // namespace chicane::app
