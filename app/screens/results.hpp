#pragma once

#include "drive/drive.hpp"

namespace chicane::app {

/// How a race or a time trial ended.
struct Results {
    explicit Results(const Drive& drive);

    [[nodiscard]] const Standing& own() const { return referee.standings()[player]; }

    Referee referee;
    std::vector<Livery> liveries;
    int player;
    std::optional<Lap> record;
    bool new_record;
};

/// On the right: the order of a race, or else the player's laps.
void draw_results(const Canvas& canvas, const Results& results);

}  // namespace chicane::app
