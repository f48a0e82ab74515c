#include "commands/sim.hpp"

#include <format>
#include <iostream>

#include "commands/effects_recorder.hpp"
#include "commands/progress.hpp"
#include "files/output_file.hpp"
#include "tools/scenario_run.hpp"
#include "tools/telemetry.hpp"

namespace chicane::app {

void run_sim(const SimOptions& options) {
    ScenarioRun run(read_scenario_file(options.scenario), options.simd, options.rollback);
    std::optional<OutputFile> csv;
    if (!options.csv.empty())
        write_telemetry_header(csv.emplace(options.csv).stream(), run.scenario().car.wheel_count());
    EffectsRecorder effects(run.scenario(), run.snapshot(), options.marks, options.wav);

    const auto record = [&] {
        if (!csv) return;
        write_telemetry_row(csv->stream(), run.time(), run.snapshot());
        csv->check();
    };
    record();
    Progress progress;
    while (!run.finished()) {
        progress.show(run.time(), run.scenario().duration);
        run.step();
        record();
        effects.record(run);
    }
    effects.commit();
    if (csv) csv->commit();

    const CarSnapshot car = run.snapshot();
    std::cout << std::format("after {:g} s: {:.1f} km/h in gear {} at x {:.2f}, y {:.2f}, z {:.2f}\n",
                             run.time(), car.speed_kmh, car.gear, car.center_of_mass.x, car.center_of_mass.y,
                             car.center_of_mass.z)
              << std::format("state {:016x}\n", run.state_hash());
}

}  // namespace chicane::app
