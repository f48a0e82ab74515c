#include "drive/hud/minimap.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"

namespace chicane::app {

Minimap::Minimap(const Circuit& circuit, Spot size) {
    constexpr int points = 320, bearings = 36;
    std::vector<Point> places;
    places.reserve(points);
    for (int i = 0; i < points; ++i)
        places.push_back(circuit.section_at(circuit.length() * i / points).center);

    Minimap best = *this;
    best.scale_ = 0;
    for (int turn = 0; turn < bearings; ++turn) {
        cosine_ = std::cos(pi * static_cast<float>(turn) / bearings);
        sine_ = std::sin(pi * static_cast<float>(turn) / bearings);
        Spot low = spot_of(places[0]), high = low;
        for (const Point& place : places) {
            const Spot at = spot_of(place);
            low = {std::min(low.x, at.x), std::min(low.y, at.y)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y)};
        }
        const float scale = std::min(size.x / (high.x - low.x), size.y / (high.y - low.y));
        if (scale <= best.scale_) continue;
        best = *this;
        best.scale_ = scale;
        best.shift_ = {-(low.x + high.x) / 2, -(low.y + high.y) / 2};
    }
    *this = best;
    for (const Point& place : places) line_.push_back(spot_of(place));
}

Spot Minimap::spot_of(const Point& place) const {
    // From above, with X to the right, Z runs down the screen.
    const auto x = static_cast<float>(place.x), z = static_cast<float>(place.z);
    return {(x * cosine_ - z * sine_ + shift_.x) * scale_, (x * sine_ + z * cosine_ + shift_.y) * scale_};
}

void Minimap::draw(const Canvas& canvas, Spot middle) const {
    std::vector<Spot> line = line_;
    for (Spot& spot : line) spot = spot + middle;
    canvas.loop(line, 8, ink::night.faded(0.55f));
    canvas.loop(line, 3.5f, ink::white.faded(0.92f));
    const float bearing = std::atan2(line[1].x - line[0].x, line[0].y - line[1].y);
    canvas.turned_box(line[0], {15, 3.5f}, 1, bearing, ink::red);
    canvas.triangle(line[0] + toward(bearing, 9) + toward(bearing + pi / 2, 11), 4.5f, bearing, ink::grey);
}

}  // namespace chicane::app
