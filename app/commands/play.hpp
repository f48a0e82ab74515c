#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "chicane/circuit.hpp"
#include "render/renderer.hpp"

namespace chicane::app {

struct RaceOptions;

struct PlayOptions {
    /// What is left out stays as the player last chose it.
    std::optional<std::string> car, track;

    std::string size = "1280x720";
    std::optional<Quality> quality;
    bool fullscreen = false;
    bool mute = false;
    std::filesystem::path user_folder;
};

/// As load_circuit, with its warnings on standard error.
Circuit load_circuit_and_warn(const std::string& name_or_path);

/// Opens the menu.
void run_play(const PlayOptions& options);

// These two open the game straight into a race or a replay.
void play_race(const RaceOptions& race);
void watch_recording(const std::filesystem::path& file, const PlayOptions& options);

}  // namespace chicane::app
