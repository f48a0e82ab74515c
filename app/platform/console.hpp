#pragma once

#include <functional>

#include "platform/devices.hpp"

namespace chicane::app {

/// What the player sits at: a window, its canvas, and the devices.
struct Console {
    explicit Console(const WindowOptions& options) : window(options) {}

    /// Plays and draws frames in real time, each with its length in seconds, until `play` returns false or
    /// StopSignals are asked.
    void run(const std::function<bool(double)>& play, const std::function<void(float)>& draw) const;

    Window window;
    Canvas canvas{window};
    ControlSettings controls;
    Devices devices{canvas, controls};
};

}  // namespace chicane::app
