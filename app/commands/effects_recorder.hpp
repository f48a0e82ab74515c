#pragma once

#include <filesystem>
#include <memory>

#include "tools/scenario_run.hpp"

namespace chicane::app {

/// Writes the files of `chicane sim --marks` and `--wav`. An empty path costs nothing.
class EffectsRecorder {
public:
    EffectsRecorder(const Scenario& scenario, const CarSnapshot& start, const std::filesystem::path& marks,
                    const std::filesystem::path& wav);
    ~EffectsRecorder();

    /// Call once after each step, and not for steps that are simulated again.
    void record(const ScenarioRun& run);
    void commit();

private:
    class Marks;
    class Sound;
    std::unique_ptr<Marks> marks_;
    std::unique_ptr<Sound> sound_;
};

}  // namespace chicane::app
