#pragma once

#include "drive/drive.hpp"
#include "platform/console.hpp"

namespace chicane::app {

/// What fills the window: a drive, a replay, or the scene behind a menu.
class Screen {
public:
    explicit Screen(Venue venue) : venue_(std::move(venue)) {}
    virtual ~Screen() = default;

    /// One frame with the player in charge.
    virtual Request play(const Input& /*input*/, const Console& /*console*/, double /*seconds*/) {
        return Request::menu;
    }

    /// One frame behind a menu. A drive stands still.
    virtual void idle(double seconds) = 0;

    [[nodiscard]] virtual Frame frame(Size size) = 0;

    /// Over the picture, while no menu is open.
    virtual void draw_hud(const Console& /*console*/, float /*seconds*/) {}

    /// Of the last frame that was played.
    [[nodiscard]] virtual Feel feel() const { return {}; }

    [[nodiscard]] const Venue& venue() const { return venue_; }

private:
    Venue venue_;
};

}  // namespace chicane::app
