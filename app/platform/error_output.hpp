#pragma once

#include <functional>

namespace chicane::app {

/// Discards what is written to standard error during the work, which must not throw.
void without_error_output(const std::function<void()>& work);

}  // namespace chicane::app
