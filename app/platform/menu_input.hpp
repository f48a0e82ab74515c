#pragma once

#include <optional>
#include <vector>

#include "platform/canvas.hpp"

namespace chicane::app {

/// These cannot be rebound, so that a player can always find the way back.
enum class MenuKey { up, down, left, right, accept, back, erase };

/// What the player did in one frame, as a menu sees it.
struct MenuInput {
    std::vector<MenuKey> keys;    ///< A direction repeats while it is held.
    std::optional<Spot> pointer;  ///< Only if the mouse moved or clicked.
    bool clicked = false;
    bool dragging = false;
    int scroll = 0;  ///< Notches down.
};

}  // namespace chicane::app
