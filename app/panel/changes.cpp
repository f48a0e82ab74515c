#include "drive/drive.hpp"
#include "panel/setting_rows.hpp"
#include "panel/tabs.hpp"

namespace chicane::app {

namespace {

void draw_change(Tuner& tuner, Form& form, const Row& row) {
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    write(row.key);
    ImGui::SameLine(width - px(64));
    ImGui::PushID(row.key.c_str());
    if (form.button("Revert", false, 62)) tuner.set(row.key, row.saved);
    ImGui::PopID();
    const auto line = [&](const char* name, const SettingValue& value, bool given, Ink ink) {
        write(name, {13, ink::dim});
        ImGui::SameLine(px(48));
        write_wrapped(value_text(row, value) + (given ? "" : " (left out)"), ink, 13);
    };
    line("Saved", row.saved_shown, row.saved != row.left_out, ink::grey);
    line("Now", row.shown, row.is_users(), ink::amber);
}

}  // namespace

void draw_changes(Tuner& tuner, Form& form) {
    Drive& drive = tuner.drive();
    const bool changed = tuner.document().unsaved();
    const bool on_saved = drive.status().driving_saved;
    if (form.button("Drive the saved car", on_saved, 0, changed || on_saved))
        tuner.attempt([&] { drive.drive_saved_car(!on_saved); });
    ImGui::SameLine();
    if (form.button("Revert all", false, 0, changed)) tuner.replace(tuner.document().saved());

    ImGui::AlignTextToFramePadding();
    write("Save as", {14, ink::grey});
    ImGui::SameLine(0, px(10));
    ImGui::SetNextItemWidth(-px(2));
    const auto path = form.text_field("save as", "", "a new file's name, then Enter");
    if (path && (ImGui::IsKeyDown(ImGuiKey_Enter) || ImGui::IsKeyDown(ImGuiKey_KeypadEnter)))
        tuner.save(std::filesystem::path(*path).has_extension() ? *path : *path + ".toml");

    heading(changed ? "Differences from the saved car" : "The car is as it was saved");
    const int wheels = tuner.car().wheel_count(), saved_wheels = tuner.saved_car().wheel_count();
    if (wheels != saved_wheels)
        write(std::to_string(wheels) + " wheels in place of " + std::to_string(saved_wheels),
              {14, ink::amber});
    for (const Row& row : tuner.rows()) {
        if (row.is_changed()) draw_change(tuner, form, row);
    }
}

}  // namespace chicane::app
