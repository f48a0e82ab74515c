#pragma once

#include <filesystem>

#include "chicane/simd.hpp"

namespace chicane::app {

struct SimOptions {
    std::filesystem::path scenario;
    std::filesystem::path csv;
    std::filesystem::path marks;
    std::filesystem::path wav;
    Simd simd = best_simd();
    int rollback = 0;
};

void run_sim(const SimOptions& options);

}  // namespace chicane::app
