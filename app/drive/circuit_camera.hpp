#pragma once

#include "chicane/camera.hpp"
#include "chicane/circuit.hpp"

namespace chicane::app {

/// Cameras on fixed posts round a circuit, as for television. The one that the car is passing is live.
class CircuitCamera {
public:
    explicit CircuitCamera(Circuit circuit) : circuit_(std::move(circuit)) {}

    void cut() { teleports_.reset(); }

    /// `size` is the length of the car.
    CameraView update(const CarSnapshot& car, float size);

private:
    Circuit circuit_;
    double distance_ = 0;
    long post_ = -1;
    std::optional<std::uint32_t> teleports_;
};

}  // namespace chicane::app
