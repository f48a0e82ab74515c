#pragma once

#include <string>
#include <vector>

#include "commands/play.hpp"

namespace chicane::app {

struct RaceOptions {
    std::string track = "speedway";
    std::vector<std::string> car{"sports"};  ///< Dealt out down the grid, in turn; and so is `skill`.
    std::vector<float> skill;                ///< Empty for the default.
    int cars = 8;
    int laps = 3;
    std::string record;
    bool headless = false;
    bool json = false;
    WindowFlags window;  ///< Without `headless`.
};

void run_race(const RaceOptions& options);

}  // namespace chicane::app
