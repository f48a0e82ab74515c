#pragma once

#include "game/game.hpp"
#include "game/hud.hpp"
#include "panel/panel.hpp"
#include "race/activity.hpp"

namespace chicane::app {

/// The proving ground, as `chicane drive` has it, with the tuning panel.
class FreeDrive final : public Activity {
public:
    FreeDrive(const std::shared_ptr<const Level>& level, const GameOptions& options, bool manual_gearbox);

    Request play(const Input& input, const Console& console, double seconds) override;
    void idle(double seconds) override;
    [[nodiscard]] Frame frame(Size size) override { return game_.frame(size.width, size.height); }
    void draw_hud(const Console& console, float seconds) override;
    [[nodiscard]] Feel feel() const override { return feel_; }
    [[nodiscard]] const Recording* recording() const override { return game_.recording(); }

    [[nodiscard]] Game& game() { return game_; }

private:
    Game game_;
    Hud hud_;
    Panel panel_{game_};
    FeelMeter feel_meter_;
    Feel feel_;
};

}  // namespace chicane::app
