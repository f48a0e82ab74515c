#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace chicane::app {

struct MeasureCommand {
    std::vector<std::string> cars;  ///< One or two.
    std::filesystem::path report;
    bool json = false;
};

struct FitCommand {
    std::string car;
    std::vector<std::string> targets;  ///< KEY=VALUE
    std::vector<std::string> locks;
    std::filesystem::path out;
    bool json = false;
};

void run_measure(const MeasureCommand& command);

/// For targets out of reach, it prints the nearest car, writes it if that replaces nothing, and throws.
void run_fit(const FitCommand& command);

}  // namespace chicane::app
