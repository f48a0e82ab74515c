#include "commands/progress.hpp"

#include <csignal>
#include <cstdio>
#include <stdexcept>

namespace chicane::app {

namespace {

constexpr std::chrono::seconds report_period(2);

volatile std::sig_atomic_t interrupted = 0;

void handle_signals(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

}  // namespace

Progress::Progress() : next_report_(std::chrono::steady_clock::now() + report_period) {
    handle_signals([](int /*signal*/) { interrupted = 1; });
}

Progress::~Progress() {
    handle_signals(SIG_DFL);
}

void Progress::show(double seconds_done, double seconds_in_all) {
    if (interrupted != 0) throw std::runtime_error("interrupted; no file was written");
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_) return;
    next_report_ = now + report_period;
    std::fprintf(stderr, "%3.0f%%: %.0f of %.0f s\n", 100 * seconds_done / seconds_in_all, seconds_done,
                 seconds_in_all);
}

}  // namespace chicane::app
