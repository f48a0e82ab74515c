#pragma once

#include <functional>
#include <string>
#include <vector>

#include "chicane/measure.hpp"

// Tunes a car automatically to meet targets (docs/measuring.md). Link chicane::fit, which needs NLopt.
// Thread-safe.

namespace chicane {

/// A target is met within this fraction of its value.
inline constexpr float fit_tolerance = 0.02f;

struct FitTarget {
    std::string key;  ///< One of figures(), such as "zero_to_100_kmh_s".
    float value = 0;
};

struct FitProgress {
    float done = 0;        ///< 0 to 1. A fit that goes well ends early.
    float worst_miss = 0;  ///< The largest relative error of the best car so far.
};

struct FitOptions {
    std::vector<FitTarget> targets;

    /// Settings to keep: a key such as "axle[0].tyre.grip", or any part of one, such as "engine" or "grip".
    std::vector<std::string> locks;

    /// Called after each trial, on the thread that fits. Return false to stop with the best car so far.
    std::function<bool(const FitProgress&)> progress;
};

struct SettingChange {
    std::string key;
    std::string before, after;  ///< As text, with the unit.
};

struct FitResult {
    CarSettings car;  ///< The input settings with the changes. Most unset settings stay unset.
    Measurements measured;
    std::vector<SettingChange> changes;
    bool reached = false;  ///< Every target is met. Otherwise `car` is the nearest that was found.
    bool cancelled = false;
    std::vector<std::string> limits;  ///< For each missed target, a sentence that explains why.
};

/// Throws Error for a car that is not valid, an unknown target or lock, or a value that no car can have.
[[nodiscard]] FitResult fit(const CarSettings& car, const FitOptions& options);

}  // namespace chicane
