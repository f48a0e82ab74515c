#pragma once

#include <filesystem>
#include <optional>

#include "commands/window_flags.hpp"
#include "drive/options.hpp"
#include "panel/panel_tab.hpp"

namespace chicane::app {

struct DriveOptions {
    /// What is left out comes from a named script, or else from DriveSetup.
    std::optional<std::string> car, area;
    std::optional<Assists> assists;

    std::string model;
    std::filesystem::path level;  ///< Left empty, the proving ground.
    std::optional<float> level_scale;
    std::vector<float> start;  ///< As OwnLevelOptions has it.

    int crowd = 0;

    bool panel = false;
    std::optional<PanelTab> tab;  ///< Opens the panel too.

    CameraKind camera = CameraKind::chase;
    std::vector<float> orbit;  ///< Bearing and elevation in degrees, and distance. Chooses that camera.
    bool no_hud = false;
    WindowFlags window;

    std::optional<std::string> script;
    std::filesystem::path screenshot;
    std::string record;
    int frames = 0;
};

void run_drive(const DriveOptions& options);

}  // namespace chicane::app
