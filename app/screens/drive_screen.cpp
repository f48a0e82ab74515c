#include "screens/drive_screen.hpp"

namespace chicane::app {

DriveScreen::DriveScreen(std::unique_ptr<Drive> drive)
    : Screen(drive->venue()), drive_(std::move(drive)), panel_(*drive_) {}

Request DriveScreen::play(const Input& input, const Console& /*console*/, double seconds) {
    if (!input.notice.empty()) drive_->announce(input.notice);
    const Request request = drive_->advance(input.player, seconds);
    feel_ = feel_meter_.update(drive_->model(), drive_->car(),
                               drive_->is_live() ? static_cast<float>(seconds) : 0);
    return request;
}

void DriveScreen::idle(double seconds) {
    drive_->idle(seconds);
    feel_ = {};
}

void DriveScreen::draw_hud(const Console& console, float seconds) {
    hud_.draw(console, seconds);
    panel_.draw(seconds);
}

}  // namespace chicane::app
