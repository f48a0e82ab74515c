#pragma once

#include "screens/shell.hpp"

namespace chicane::app {

/// A shell with no user folder, on SDL's offscreen driver.
struct OffscreenShell : Shell {
    OffscreenShell(Size size, const Venue& venue, const DriveSetup& setup)
        : Shell({.window = {.size = size, .display = WindowOptions::Display::none},
                 .quality = Quality::low,
                 .sound = false}) {
        start(std::make_unique<Drive>(venue, setup));
    }

    Picture picture() {
        draw(1);
        return console().window.read_picture();
    }
};

}  // namespace chicane::app
