#pragma once

#include <string>

#include "commands/play.hpp"

namespace chicane::app {

struct ReplayOptions {
    std::string file;
    bool watch = false;
    bool json = false;
    WindowFlags window;  ///< With `watch`.
};

/// Throws std::runtime_error if the drive comes out otherwise than it was recorded.
void run_replay(const ReplayOptions& options);

}  // namespace chicane::app
