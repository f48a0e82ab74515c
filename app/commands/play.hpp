#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "chicane/circuit.hpp"
#include "commands/window_flags.hpp"

namespace chicane::app {

struct RaceOptions;

struct PlayOptions {
    /// What is left out stays as the player last chose it.
    std::optional<std::string> car, track;

    WindowFlags window;
};

/// As load_circuit, with its warnings on standard error.
Circuit load_circuit_and_warn(const std::string& name_or_path);

/// Opens the menu.
void run_play(const PlayOptions& options);

// These two open the game straight into a race or a replay.
void play_race(const RaceOptions& race);
void watch_recording(const std::filesystem::path& file, const WindowFlags& window);

}  // namespace chicane::app
