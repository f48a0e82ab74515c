#pragma once

#include "chicane/fit.hpp"
#include "chicane/settings_by_key.hpp"
#include "fit/knobs.hpp"

namespace chicane::detail {

/// Turns knobs on a car as its author wrote it. What a knob is not for keeps its value, even where it was
/// left out and would have followed; only such as the brakes, which ought to follow the grip, do follow.
class Adjuster {
public:
    /// Throws Error.
    Adjuster(const CarSettings& car, const std::vector<std::string>& locks);

    [[nodiscard]] const std::vector<Knob>& knobs() const { return knobs_; }

    /// Takes a position for each knob. Throws SettingError if they make no valid car.
    [[nodiscard]] CarSettings car_at(std::span<const double> positions) const;

    /// Leaves out again what the knobs wrote but would follow anyway.
    [[nodiscard]] CarSettings tidied(CarSettings car) const;

    [[nodiscard]] std::vector<SettingChange> changes_in(const CarSettings& car) const;

private:
    void turn(CarSettings& car, const Knob& knob, double position) const;

    /// Writes what a knob has moved, and is not for, back as it `was`. Returns whether it passed over a
    /// locked value to spare a brochure figure, which it does unless `at_any_cost`.
    bool hold_the_rest(CarSettings& car, const Knob& knob, const std::vector<Setting>& was,
                       bool at_any_cost) const;

    bool had_axles_;
    CarSettings original_;  ///< With a table for each axle.
    Locks locks_;
    std::vector<Knob> knobs_;
};

}  // namespace chicane::detail
