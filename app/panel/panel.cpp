#include "panel/panel.hpp"

#include <implot.h>

#include "drive/drive.hpp"
#include "panel/instruments.hpp"
#include "panel/tabs.hpp"

namespace chicane::app {

namespace {

constexpr float panel_margin = 10, settings_width = 400, telemetry_width = 300;

Spot screen_size() {
    return {ImGui::GetIO().DisplaySize.x / px(1), ImGui::GetIO().DisplaySize.y / px(1)};
}

/// Of the gap between the two cards.
float middle_of_view(bool open) {
    return (screen_size().x + (open ? settings_width - telemetry_width : 0)) / 2;
}

void draw_time_bar(Drive& drive, Form& form) {
    constexpr std::array<std::pair<const char*, float>, 4> speeds{
        {{"1×", 1}, {"½", 0.5f}, {"¼", 0.25f}, {"1/10", 0.1f}}};
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    begin_card("time", {middle_of_view(drive.status().panel), panel_margin}, {296, 34}, 0.5f);
    if (form.button("Pause", drive.status().paused, 58)) drive.set_paused(!drive.status().paused);
    ImGui::SameLine();
    if (form.button("Step", false, 50)) drive.step_once();
    for (const auto& [label, scale] : speeds) {
        ImGui::SameLine(0, px(scale == 1 ? 12 : 4));
        if (form.button(label, drive.status().time_scale == scale, 37)) drive.set_time_scale(scale);
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

void draw_file_error(Drive& drive) {
    begin_card("file error", {middle_of_view(drive.status().panel), 130}, {360, 0}, 0.5f);
    write("The car file has a fault", {18, ink::warning, Align::left, true});
    write_wrapped(drive.document().file_error(), ink::white);
    write_wrapped("You are driving the last good car.", ink::dim);
    ImGui::End();
}

}  // namespace

struct Panel::Parts {
    explicit Parts(Drive& played) : drive(played), tuner(played), tabs(played.setup().tab) {}

    void draw_telemetry_card();

    Drive& drive;
    std::unique_ptr<ImPlotContext, void (*)(ImPlotContext*)> plots{nullptr, ImPlot::DestroyContext};
    Tuner tuner;
    Form form;
    Tabs tabs;
    TelemetryLog log;
    bool arrows = true;
};

void Panel::Parts::draw_telemetry_card() {
    const Spot screen = screen_size();
    begin_card("telemetry", {screen.x - panel_margin, panel_margin},
               {telemetry_width, screen.y - 2 * panel_margin}, 1);
    draw_telemetry(log, drive.model(), drive.car(), 28);
    ImGui::Dummy({0, 0});
    if (form.button("Force arrows", arrows, 134)) arrows = !arrows;
    ImGui::SameLine();
    if (form.button("Export CSV", false, 134, !log.samples().empty())) {
        tuner.attempt([&] {
            const std::filesystem::path path =
                unused_file_name(drive.model().settings().name + " telemetry", ".csv");
            log.write_csv(path);
            tuner.say("Wrote " + std::filesystem::absolute(path).string());
        });
    }
    ImGui::End();
}

Panel::Panel(Drive& drive) : parts_(std::make_unique<Parts>(drive)) {
    drive.set_step_listener([this](const CarSnapshot& car, float dt) { parts_->log.add(car, dt); });
}

Panel::~Panel() {
    parts_->drive.set_step_listener({});
}

void Panel::draw(float seconds) {
    Parts& parts = *parts_;
    Drive& drive = parts.drive;
    parts.form.begin_frame();
    if (drive.status().help) return;
    if (!parts.plots) parts.plots.reset(ImPlot::CreateContext());
    ImPlot::SetCurrentContext(parts.plots.get());
    const Theme theme;
    parts.tabs.road_test().take_fit(parts.tuner);
    if (!drive.document().file_error().empty()) draw_file_error(drive);
    if (drive.status().panel || drive.status().time_scale != 1) draw_time_bar(drive, parts.form);
    if (!drive.status().panel) return;

    parts.tuner.begin_frame(ImGui::IsMouseDown(ImGuiMouseButton_Left), seconds);
    if (parts.arrows) draw_force_arrows(drive.view(), drive.model(), drive.car());
    begin_card("settings", {panel_margin, panel_margin},
               {settings_width, screen_size().y - 2 * panel_margin});
    parts.tabs.draw(parts.tuner, parts.form);
    ImGui::End();
    parts.draw_telemetry_card();
}

void Panel::wait_for_work() const {
    parts_->tabs.road_test().wait();
}

std::optional<Spot> Panel::place_of(const std::string& name) const {
    return parts_->form.place_of(name);
}

}  // namespace chicane::app
