#pragma once

#include "chicane/recording.hpp"
#include "render/renderer.hpp"

namespace chicane::app {

/// A lap to drive against.
class Ghost {
public:
    /// `lap` is an excerpt of one car.
    Ghost(Recording lap, const Circuit& circuit);

    /// Nothing once its lap is over. It fades as it comes close to the camera, so that it hides no road.
    [[nodiscard]] std::optional<Frame::Car> car_at(double time, const Point& camera) const;

    [[nodiscard]] Point place_at(double time) const;

    /// When it had come so far along the lap.
    [[nodiscard]] double time_at(double distance) const;

private:
    Recording lap_;
    std::vector<double> distances_;  ///< At even times, and never falling.
};

}  // namespace chicane::app
