#pragma once

#include <filesystem>
#include <string>

namespace chicane::app {

struct SoundOptions {
    std::string car;
    std::filesystem::path out;
};

void run_sound(const SoundOptions& options);

}  // namespace chicane::app
