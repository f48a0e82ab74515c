#include "game/stop_signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace chicane::app {

namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
constexpr unsigned seconds_to_stop = 30;

std::atomic<int> received = 0;

/// A second signal does not hurry it, since `timeout` and terminals send two. The alarm ends a program that
/// is stuck, as on a pipe that nobody reads.
void note(int signal) {
    if (received.exchange(signal) == 0) alarm(seconds_to_stop);
}

}  // namespace

StopSignals::StopSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
        // Ctrl-C also ends the program that reads our output. Writing to it must then fail, and not kill.
        earlier_[i] = std::signal(signals[i], signals[i] == SIGPIPE ? SIG_IGN : note);
        const bool under_nohup = signals[i] == SIGHUP && earlier_[i] == SIG_IGN;
        if (under_nohup) std::signal(SIGHUP, SIG_IGN);
    }
}

StopSignals::~StopSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], earlier_[i]);
}

bool StopSignals::asked() {
    return received != 0;
}

void StopSignals::pass_on() {
    if (!asked()) return;
    std::signal(received, SIG_DFL);
    std::raise(received);
}

}  // namespace chicane::app
