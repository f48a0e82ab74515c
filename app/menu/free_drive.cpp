#include "menu/free_drive.hpp"

namespace chicane::app {

FreeDrive::FreeDrive(const std::shared_ptr<const Level>& level, const GameOptions& options,
                     bool manual_gearbox)
    : Activity({.level = level}), game_(*level, options) {
    if (manual_gearbox && game_.car().gearbox_mode != GearboxMode::manual)
        game_.advance({.commands = {Command::switch_gearbox}}, 0);
}

Activity::Request FreeDrive::play(const Input& input, const Console& /*console*/, double seconds) {
    // With the panel open, pausing is for looking at its plots.
    const GameStatus& status = game_.status();
    for (const Command command : input.player.commands) {
        const bool pauses = command == Command::pause && !status.panel && !status.paused;
        if (pauses || (command == Command::back_out && !status.help && !status.panel)) return Request::menu;
    }
    if (!input.notice.empty()) game_.announce(input.notice);
    game_.advance(input.player, seconds);
    feel_ = feel_meter_.update(game_.model(), game_.car(),
                               status.paused || status.help ? 0 : static_cast<float>(seconds));
    return Request::none;
}

void FreeDrive::idle(double seconds) {
    game_.idle(seconds);
    feel_ = {};
}

void FreeDrive::draw_hud(const Console& console, float seconds) {
    hud_.draw(console.canvas, game_, console.controls.map, seconds);
    panel_.draw(seconds);
}

}  // namespace chicane::app
