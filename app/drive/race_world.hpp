#pragma once

#include "chicane/race.hpp"
#include "drive/world.hpp"

namespace chicane::app {

/// A circuit, with the player's car and any AI rivals: the library's Race as a World.
class RaceWorld final : public World {
public:
    /// `player` is one of the entrants. The timestep is the game's, whatever the settings say.
    RaceWorld(const Circuit& circuit, std::vector<Entrant> entrants, int player, RaceSettings settings);

    [[nodiscard]] Race& race() { return race_; }
    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] int player() const { return player_; }
    [[nodiscard]] const Standing& standing() const { return race_.referee().standings()[player_]; }

    void recover() override;
    void retune(const CarModel& model) override { race_.retune(player_, model); }
    [[nodiscard]] std::span<const CarSnapshot> cars() const override { return race_.cars(); }
    [[nodiscard]] CameraCast camera_cast() const override;

private:
    void advance(const Controls& player) override;

    Race race_;
    int player_;
};

}  // namespace chicane::app
