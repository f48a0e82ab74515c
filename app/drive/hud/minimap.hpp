#pragma once

#include "chicane/circuit.hpp"
#include "platform/canvas.hpp"

namespace chicane::app {

/// A circuit from above, turned so that it fills a rectangle as well as it can.
class Minimap {
public:
    Minimap(const Circuit& circuit, Spot size);

    /// The road and the start line, about the rectangle's middle.
    void draw(const Canvas& canvas, Spot middle) const;

    /// From that middle.
    [[nodiscard]] Spot spot_of(const Point& place) const;

private:
    float cosine_ = 1, sine_ = 0, scale_ = 1;
    Spot shift_;
    std::vector<Spot> line_;
};

}  // namespace chicane::app
