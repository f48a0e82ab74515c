#pragma once

#include <functional>

#include "game/console.hpp"
#include "game/game.hpp"
#include "game/hud.hpp"
#include "game/menu.hpp"
#include "game/window.hpp"

namespace chicane::app {

/// A game in a window. The game must outlive it.
class Application {
public:
    /// With no quality given, it is the one that this machine can play at.
    Application(Game& game, const WindowOptions& options, std::optional<Quality> quality = {});

    /// Plays in real time until the player quits.
    void run(const std::function<void()>& after_frame);

    /// The first half of a frame: reads the devices and lets the game go on by so long.
    void play(double seconds);

    /// The second half. The window shows it when asked to.
    void draw(float seconds);

    /// Called in each drawn frame, over the instruments, to make ImGui windows.
    void set_overlay(std::function<void(float seconds)> overlay) { overlay_ = std::move(overlay); }

    [[nodiscard]] const Window& window() const { return console_.window; }

    /// The default ones, until the player's own are put here.
    [[nodiscard]] ControlSettings& controls() { return console_.controls; }

private:
    Game& game_;
    Console console_;
    FeelMeter feel_;
    Renderer renderer_;
    Hud hud_;
    Menu question_;  ///< About unsaved tuning.
    std::function<void(float)> overlay_;
};

}  // namespace chicane::app
