#include <SDL_keyboard.h>

#include <algorithm>

#include "game/bindings.hpp"
#include "game/hud_parts.hpp"

namespace chicane::app {

namespace {

using Caps = std::vector<std::string>;

struct Row {
    std::string action;
    Caps keys, buttons;
};

/// As the player's own layout has it.
std::string name_of(SDL_Scancode key) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(key));
}

std::string key_for(Command command) {
    return name_of(std::ranges::find(bindings, command, &Binding::command)->key);
}

Caps keys_for(std::initializer_list<bool PlayerInput::*> inputs,
              SDL_Scancode HeldKey::* choice = &HeldKey::key) {
    Caps names;
    for (const auto input : inputs)
        names.push_back(name_of(*std::ranges::find(held_keys, input, &HeldKey::input).*choice));
    return names;
}

Caps both_keys_for(std::initializer_list<bool PlayerInput::*> inputs) {
    Caps names = keys_for(inputs);
    for (std::string& name : keys_for(inputs, &HeldKey::other_key)) names.push_back(std::move(name));
    return names;
}

/// Returns where the next thing may start. With no opacity it only measures.
Spot draw_caps(const Canvas& canvas, Spot at, const Caps& names, float opacity) {
    const TextStyle style{13, ink::white.faded(opacity), Align::centre};
    for (const std::string& name : names) {
        if (name.empty()) continue;
        const float width = std::max(canvas.width_of(name, style) + 14, 22.0f);
        canvas.box(at + Spot{0, -11}, {width, 22}, 5, ink::faint.faded(1.2f * opacity));
        canvas.text(at + Spot{width / 2, 0}, name, style);
        at.x += width + 4;
    }
    return at;
}

std::vector<Row> help_rows() {
    using Input = PlayerInput;
    std::vector<Row> rows{{"Accelerate", both_keys_for({&Input::forward}), {"RT"}},
                          {"Brake, then reverse", both_keys_for({&Input::back}), {"LT"}},
                          {"Steer", both_keys_for({&Input::left, &Input::right}), {"Left stick"}},
                          {"Handbrake", keys_for({&Input::handbrake}), {"A"}},
                          {"Zoom", {"Mouse wheel"}, {}},
                          {"Turn the orbit camera", {"Drag"}, {"Right stick"}}};
    for (const Binding& each : bindings) rows.push_back({each.help, {name_of(each.key)}, {each.button_name}});
    return rows;
}

}  // namespace

void draw_hint(const Canvas& canvas, float opacity) {
    if (opacity <= 0) return;
    using Input = PlayerInput;
    const std::array<Row, 7> rows{
        {{"Drive", keys_for({&Input::forward, &Input::left, &Input::back, &Input::right})},
         {"Handbrake", keys_for({&Input::handbrake})},
         {"Reset", {key_for(Command::stand_upright)}},
         {"Area", {key_for(Command::next_area)}},
         {"Car", {key_for(Command::next_car)}},
         {"Camera", {key_for(Command::next_camera)}},
         {"Help", {key_for(Command::help)}}}};
    const auto draw_rows = [&](Spot at, float shown) {
        const TextStyle style{15, ink::white.faded(0.9f * shown)};
        for (const Row& row : rows) {
            at = draw_caps(canvas, at, row.keys, shown) + Spot{3, 0};
            canvas.text(at, row.action, style);
            at.x += canvas.width_of(row.action, style) + 20;
        }
        return at.x - 20;
    };
    const float width = draw_rows({}, 0);
    const Spot start{(canvas.size().x - width) / 2, hud_margin + 19};
    canvas.box(start + Spot{-16, -19}, {width + 32, 38}, 12, ink::glass.faded(opacity));
    draw_rows(start, opacity);
}

void draw_help(const Canvas& canvas) {
    constexpr float row_height = 28, width = 580, keyboard_column = 230, gamepad_column = 430;
    const std::vector<Row> rows = help_rows();
    const float height = 96 + row_height * static_cast<float>(rows.size());
    const Spot corner{(canvas.size().x - width) / 2, (canvas.size().y - height) / 2};
    canvas.box({}, canvas.size(), 0, ink::glass.faded(0.5f));
    canvas.box(corner, {width, height}, 18, ink::glass.faded(1.3f));

    Spot at = corner + Spot{32, 42};
    canvas.text(at, "Controls", {30, ink::white, Align::left, true});
    canvas.text(at + Spot{keyboard_column, 4}, "KEYBOARD", {12, ink::amber});
    canvas.text(at + Spot{gamepad_column, 4}, "GAMEPAD", {12, ink::amber});
    at.y += 14;
    for (const Row& row : rows) {
        at.y += row_height;
        canvas.text(at, row.action, {16, ink::white.faded(0.9f)});
        draw_caps(canvas, at + Spot{keyboard_column, 0}, row.keys, 1);
        draw_caps(canvas, at + Spot{gamepad_column, 0}, row.buttons, 1);
    }
}

}  // namespace chicane::app
