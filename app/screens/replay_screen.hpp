#pragma once

#include "drive/hud/timing.hpp"
#include "screens/screen.hpp"

namespace chicane::app {

/// Shows a recording from its poses, so that it can be sought to any time, whatever physics made it.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Venue venue, std::shared_ptr<const Recording> recording, bool sound);

    Request play(const Input& input, const Console& console, double seconds) override;

    /// Plays on, and starts again at the end.
    void idle(double seconds) override;

    [[nodiscard]] Frame frame(Size size) override;
    void draw_hud(const Console& console, float seconds) override;

    void seek(double time);

    /// For a viewer who takes over.
    void rewind();

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] const Stage& stage() const { return stage_; }

private:
    void press(MenuKey key);
    void perform(Command command);
    void point(const MenuInput& menu, const Canvas& canvas);
    void advance(double seconds);
    void follow_models();
    void draw_transport(const Console& console) const;
    [[nodiscard]] std::vector<CarSnapshot> cars_at(double time) const;

    /// Returns whether the referee has reached the time that is shown.
    bool update_referee();

    std::shared_ptr<const Recording> recording_;
    Stage stage_;
    std::optional<Minimap> minimap_;
    std::vector<const CarSettings*> models_;

    std::optional<Referee> referee_;
    long refereed_steps_ = 0;
    std::vector<Referee> bookmarks_;  ///< At even times, so that winding back need not start from nothing.

    double time_ = 0;
    int speed_;
    bool paused_ = false, holding_the_bar_ = false;
};

}  // namespace chicane::app
