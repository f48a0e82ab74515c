#include <iostream>

#include "audio/mixer.hpp"
#include "audio/sound_files.hpp"
#include "chicane/car_file.hpp"
#include "chicane/clip_mixer.hpp"
#include "commands/commands.hpp"
#include "commands/outputs.hpp"

namespace chicane::app {

void run_sound(const SoundOptions& options) {
    const CarSettings car = load_car(options.car);
    std::error_code problem;
    std::filesystem::create_directories(options.out, problem);
    if (problem) throw Error("cannot make the folder " + options.out.string() + ": " + problem.message());

    std::vector<Output> outputs;
    for (const char* name :
         {"low_accel.wav", "low_decel.wav", "high_accel.wav", "high_decel.wav", "skid.wav"})
        outputs.push_back({"--out", options.out / name, FileKind::sound});
    Inputs inputs;
    inputs.add_car(options.car, car);
    check_outputs(outputs, inputs);

    const PerLoop<std::vector<float>> loops = synthesise_loops(CarModel(car), mixer_rate);
    auto output = outputs.begin();
    for (const std::vector<float>* samples :
         {&loops.low_accel, &loops.low_decel, &loops.high_accel, &loops.high_decel, &loops.skid}) {
        const std::filesystem::path& path = output++->path;
        WavWriter file(path, 1, mixer_rate);
        file.write(*samples);
        file.commit();
        std::cout << path.string() << '\n';
    }
}

}  // namespace chicane::app
