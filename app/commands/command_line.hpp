#pragma once

namespace chicane::app {

/// Runs the command that the arguments name, and lets its exceptions pass. Returns false, having said why, if
/// the arguments are wrong.
[[nodiscard]] bool run_command_line(int argc, char** argv);

}  // namespace chicane::app
