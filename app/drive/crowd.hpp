#pragma once

#include <vector>

#include "chicane/builtin_host.hpp"
#include "render/renderer.hpp"

namespace chicane::app {

/// Full cars on the built-in host that drive round the lanes of a Carousel. Nothing collides with them.
class Crowd {
public:
    explicit Crowd(int count);

    /// One step of a frame's own length: the model does not mind, and nothing is left to interpolate.
    void advance(float dt);

    [[nodiscard]] const std::vector<Frame::Car>& cars() const { return cars_; }

private:
    /// The point that a car follows round its lane.
    struct Place {
        CarId car;
        float radius;
        double angle, turn_rate;
    };

    BuiltinHost host_;
    std::vector<Place> places_;
    std::vector<Frame::Car> cars_;
};

}  // namespace chicane::app
