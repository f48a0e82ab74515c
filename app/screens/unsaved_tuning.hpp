#pragma once

#include <functional>

#include "screens/menu.hpp"

namespace chicane::app {

class Drive;

/// Calls `leave` at once if all tuning is saved. Otherwise it opens a page that asks, and calls it when the
/// player has saved the tuning or dropped it. `leave` may destroy the drive.
void leave_after_asking(Menu& menu, Drive& drive, const std::function<void()>& leave);

}  // namespace chicane::app
