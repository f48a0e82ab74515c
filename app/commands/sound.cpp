#include "commands/sound.hpp"

#include <iostream>

#include "audio/mixer.hpp"
#include "audio/sound_files.hpp"
#include "chicane/car_file.hpp"
#include "chicane/clip_mixer.hpp"

namespace chicane::app {

void run_sound(const SoundOptions& options) {
    const PerLoop<std::vector<float>> loops = synthesise_loops(CarModel(load_car(options.car)), mixer_rate);
    std::error_code problem;
    std::filesystem::create_directories(options.out, problem);
    if (problem) throw Error("cannot make the folder " + options.out.string() + ": " + problem.message());

    const auto write = [&](const char* name, std::span<const float> samples) {
        WavWriter file(options.out / name, 1, mixer_rate);
        file.write(samples);
        file.commit();
        std::cout << (options.out / name).string() << '\n';
    };
    write("low_accel.wav", loops.low_accel);
    write("low_decel.wav", loops.low_decel);
    write("high_accel.wav", loops.high_accel);
    write("high_decel.wav", loops.high_decel);
    write("skid.wav", loops.skid);
}

}  // namespace chicane::app
