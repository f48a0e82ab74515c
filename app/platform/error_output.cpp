#include "platform/error_output.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace chicane::app {

#ifdef _WIN32
constexpr const char* null_device = "NUL";
#else
constexpr const char* null_device = "/dev/null";
#endif

void without_error_output(const std::function<void()>& work) {
    const int terminal = dup(STDERR_FILENO), nowhere = open(null_device, O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(nowhere);
}

}  // namespace chicane::app
