#pragma once

#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <functional>
#include <thread>
#include <utility>

#include "support/scratch.hpp"

namespace chicane::test {

/// Runs the program as a user does, in a scratch folder. Its output goes to the files "out" and "err".
class ProgramTest : public testing::Test {
protected:
    ~ProgramTest() override {
        if (process_ != 0) stop(SIGKILL);
    }

    /// Returns the exit status. `before` is shell commands.
    int chicane(const std::string& arguments, const std::string& before = "") {
        return ending_of(spawn(arguments, before));
    }

    /// Returns once it is `under_way`, or has ended.
    void start(const std::string& arguments, const std::function<bool()>& under_way) {
        process_ = spawn(arguments, "");
        siginfo_t ended{};
        while (!under_way() && waitid(P_PID, process_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
               ended.si_pid == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }

    /// Signals what was started. Returns its exit status, which is 128 plus the signal if that ended it.
    int stop(int signal) {
        kill(process_, signal);
        return ending_of(std::exchange(process_, 0));
    }

    [[nodiscard]] std::string file(const std::string& name) const { return text_of(scratch.folder / name); }

    Scratch scratch;
    std::string out, err;

private:
    [[nodiscard]] pid_t spawn(const std::string& arguments, const std::string& before) const {
        std::string shell = "/bin/sh", option = "-c";
        std::string command = "cd '" + scratch.folder.string() + "'; exec >out 2>err; " + before +
                              " exec '" CHICANE_PROGRAM "' " + arguments;
        const std::array<char*, 4> words{shell.data(), option.data(), command.data(), nullptr};
        std::signal(SIGHUP, SIG_DFL);  // The tests may run under nohup, which the program would honour.
        pid_t process = 0;
        if (posix_spawn(&process, words[0], nullptr, nullptr, words.data(), environ) != 0)
            throw std::runtime_error("cannot start " + shell);
        return process;
    }

    int ending_of(pid_t process) {
        int status = 0;
        waitpid(process, &status, 0);
        out = file("out");
        err = file("err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }

    pid_t process_ = 0;
};

}  // namespace chicane::test
