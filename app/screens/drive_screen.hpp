#pragma once

#include "drive/hud/hud.hpp"
#include "panel/panel.hpp"
#include "platform/feel.hpp"
#include "screens/screen.hpp"

namespace chicane::app {

/// Any drive in the window, with its HUD and its tuning panel.
class DriveScreen final : public Screen {
public:
    explicit DriveScreen(std::unique_ptr<Drive> drive);

    Request play(const Input& input, const Console& console, double seconds) override;
    void idle(double seconds) override;
    [[nodiscard]] Frame frame(Size size) override { return drive_->frame(size); }
    void draw_hud(const Console& console, float seconds) override;
    [[nodiscard]] Feel feel() const override { return feel_; }

    [[nodiscard]] Drive& drive() { return *drive_; }
    [[nodiscard]] Panel& panel() { return panel_; }

private:
    std::unique_ptr<Drive> drive_;
    Hud hud_{*drive_};
    Panel panel_;
    FeelMeter feel_meter_;
    Feel feel_;
};

}  // namespace chicane::app
