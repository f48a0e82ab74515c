#include "screens/pages.hpp"

namespace chicane::app {

namespace {

std::string per_cent(int value) {
    return value == 0 ? "Off" : (value < 0 ? "−" : "") + std::to_string(std::abs(value)) + "%";
}

MenuPage controls_page(Shell& shell) {
    InputMap& map = shell.profile().preferences.controls.map;
    MenuPage page{.title = "Controls",
                  .subtitle = "Choose a place, then press or move what should do it",
                  .headings = {"KEY", "OR", "GAMEPAD", "WHEEL"},
                  .wide = true};
    for (std::size_t index = 0; index < map.actions.size(); ++index) {
        const Action& action = map.actions[index];
        if (action.command == Command::back_out) continue;
        MenuRow& row = page.rows.emplace_back(MenuRow{action.help});
        for (std::size_t slot = 0; slot < slot_count; ++slot)
            row.cells.push_back(label_of(action.sources[slot], Slot(slot)));
        const std::string& wheel = action.source(Slot::wheel).device;
        row.help =
            wheel.empty() ? "Centre a wheel and let go of its pedals before you choose." : "Wheel: " + wheel;
        row.choose_cell = [&shell, &map, index](int cell, bool erase) {
            if (!erase) return shell.rebind(index, Slot(cell));
            map.bind(index, Slot(cell), {});
            shell.preferences_changed();
        };
    }
    page.rows.push_back({"Restore all of these", "", [&shell, &map] {
                             map = {};
                             shell.preferences_changed();
                         }});
    page.rows.push_back(back_row(shell));
    return page;
}

MenuPage settings_page(Shell& shell) {
    Preferences& chosen = shell.profile().preferences;
    ControlSettings& controls = chosen.controls;
    return {.title = "Settings",
            .subtitle = "They are saved as you go",
            .rows = {
                {"Controls", "Rebind the keys, the gamepad and the wheel.",
                 [&shell] { shell.menu().push([&shell] { return controls_page(shell); }); }},
                number_row(shell, "Rumble", controls.rumble, {0, 100, 10}, per_cent(controls.rumble),
                           "For crashes, bumps, rough ground and sliding tyres."),
                number_row(shell, "Force feedback", controls.force, {-100, 100, 10}, per_cent(controls.force),
                           "If the wheel pulls into a bend and not out of it, go below zero."),
                number_row(shell, "Wheel travel", controls.wheel_travel, {10, 100, 5},
                           per_cent(controls.wheel_travel), "How much of the wheel's turn gives full lock."),
                choice_row(shell, "Camera", chosen.camera, {"Chase", "Bonnet", "Orbit", "Trackside"},
                           "The one that a drive starts with."),
                choice_row(shell, "Picture", chosen.quality, {"Automatic", "Low", "High"},
                           "Automatic is high, except with a software driver."),
                choice_row(shell, "Full screen", chosen.fullscreen, {"Off", "On"}, ""),
                number_row(shell, "Volume", chosen.volume, {0, 100, 10}, per_cent(chosen.volume), ""),
                back_row(shell)}};
}

}  // namespace

void open_settings_page(Shell& shell) {
    shell.menu().push([&shell] { return settings_page(shell); });
}

}  // namespace chicane::app
