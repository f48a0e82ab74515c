#pragma once

#include "drive/options.hpp"
#include "panel/road_test.hpp"

namespace chicane::app {

/// The card on the left: the car's settings by tab, or those that a search finds.
class Tabs {
public:
    explicit Tabs(PanelTab tab) : tab_(tab) {}

    void draw(Tuner& tuner, Form& form);
    [[nodiscard]] RoadTest& road_test() { return road_test_; }

private:
    void draw_title(Tuner& tuner, Form& form);
    void draw_tab_buttons(Form& form);
    void draw_above_rows(Tuner& tuner, Form& form);
    void draw_corner_buttons(Tuner& tuner, Form& form);
    void draw_rows(Tuner& tuner, Form& form);
    void draw_footer(const Tuner& tuner) const;
    [[nodiscard]] bool shows(const Row& row) const;

    PanelTab tab_;
    std::string search_;
    std::string corner_ = "axle[0]";  ///< The axle or single wheel that is being looked at.
    int corner_wheel_ = 0;
    const Row* helped_ = nullptr;  ///< In this frame.
    RoadTest road_test_;
};

/// What differs from the saved car, with the means to try that car, to go back to it, and to save elsewhere.
void draw_changes(Tuner& tuner, Form& form);

}  // namespace chicane::app
