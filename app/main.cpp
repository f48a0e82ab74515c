// How the program ends: its last message and its exit status.

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "chicane/error.hpp"
#include "commands/commands.hpp"
#include "commands/out_of_memory.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"

namespace {

constexpr int exit_failed = 1;
constexpr int exit_bad_input = 2;
constexpr int exit_no_opengl = 3;

/// It allocates nothing, since memory may be what ran out.
int fail(int status, const char* message, const char* more = "") {
    std::cerr << "chicane: " << message << more << '\n';
    return status;
}

int run(int argc, char** argv) {
    try {
        chicane::app::start_jolt([] { std::_Exit(fail(exit_failed, chicane::app::out_of_memory)); });
        return chicane::app::run_command_line(argc, argv) ? 0 : exit_bad_input;
    } catch (const chicane::Error& error) {
        return fail(exit_bad_input, error.what());
    } catch (const chicane::app::NoOpenGl& error) {
        return fail(exit_no_opengl, error.what());
    } catch (const std::bad_alloc&) {
        return fail(exit_failed, chicane::app::out_of_memory);
    } catch (const std::exception& error) {
        return fail(exit_failed, error.what());
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (const int status = run(argc, argv); status != 0) return status;
    if (!std::cout.flush() || std::ferror(stdout) != 0)
        return fail(exit_failed, "standard output cannot be written: ", std::strerror(errno));
    chicane::app::StopSignals::pass_on();
}
