#pragma once

#include <functional>

#include "game/menu.hpp"

namespace chicane::app {

class Game;

/// Calls `leave` at once if all tuning is saved. Otherwise it opens a page that asks, and calls it when the
/// player has saved the tuning or dropped it. `leave` may destroy the game.
void leave_after_asking(Menu& menu, Game& game, const std::function<void()>& leave);

}  // namespace chicane::app
