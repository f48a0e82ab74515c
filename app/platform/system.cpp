#include "platform/system.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <memory>

#include "chicane/error.hpp"

namespace chicane::app {

namespace {

std::atomic<int> received = 0;

#ifdef _WIN32
constexpr const char* null_device = "NUL";
constexpr std::array signals{SIGINT, SIGTERM, SIGBREAK};

auto catch_signal(int signal) {
    return std::signal(signal, [](int number) { received = number; });
}
#else
constexpr const char* null_device = "/dev/null";
constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
constexpr unsigned seconds_to_stop = 30;

/// A second signal does not hurry it, since `timeout` and terminals send two. The alarm ends a program that
/// is stuck, as on a pipe that nobody reads.
void note(int signal) {
    if (received.exchange(signal) == 0) alarm(seconds_to_stop);
}

auto catch_signal(int signal) {
    // Ctrl-C also ends the program that reads our output. Writing to it must then fail, and not kill.
    const auto earlier = std::signal(signal, signal == SIGPIPE ? SIG_IGN : note);
    const bool under_nohup = signal == SIGHUP && earlier == SIG_IGN;
    if (under_nohup) std::signal(SIGHUP, SIG_IGN);
    return earlier;
}
#endif

}  // namespace

std::filesystem::path default_user_folder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "chicane"), SDL_free);
    if (!folder) throw Error(std::string("there is no folder for the game's settings: ") + SDL_GetError());
    return reinterpret_cast<const char8_t*>(folder.get());  // UTF-8 on every platform.
}

void without_error_output(const std::function<void()>& work) {
    const int terminal = dup(STDERR_FILENO), nowhere = open(null_device, O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(nowhere);
}

StopSignals::StopSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) earlier_[i] = catch_signal(signals[i]);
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
