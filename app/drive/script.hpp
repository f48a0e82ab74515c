#pragma once

#include <string_view>

#include "drive/options.hpp"
#include "platform/player.hpp"

namespace chicane::app {

/// Keys and how long each is held, such as "w:3 a+space:0.5 :1" (docs/game.md). It plays at a fixed frame
/// rate, so a drive is the same on any machine.
class Script {
public:
    static constexpr double frame_time = 1.0 / 60;

    /// Throws an Error that names the step that cannot be read.
    explicit Script(std::string_view text);

    [[nodiscard]] bool finished() const { return step_ == steps_.size(); }

    /// Once it has finished, no key is held.
    [[nodiscard]] PlayerFrame next_frame();

private:
    struct Step {
        PlayerFrame keys;
        long frames = 0;
    };

    std::vector<Step> steps_;
    std::size_t step_ = 0;
    long frame_ = 0;
};

/// A script that comes with the game, and what it was written for.
struct NamedScript {
    std::string_view name, car, area;
    Assists assists;
    std::string_view keys;
};

[[nodiscard]] std::span<const NamedScript> named_scripts();

}  // namespace chicane::app
