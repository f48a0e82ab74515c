#include "drive/ghost.hpp"

#include "art/blend.hpp"

namespace chicane::app {

Ghost::Ghost(Recording lap, const Circuit& circuit) : lap_(std::move(lap)) {
    const int samples = static_cast<int>(10 * lap_.duration()) + 1;
    double along = 0;
    for (int i = 0; i <= samples; ++i) {
        const Point place = lap_.car_at(0, lap_.duration() * i / samples).pose.position;
        along += circuit.gap(along, circuit.locate(place, along).distance);
        distances_.push_back(i == 0 ? along : std::max(along, distances_.back()));
    }
}

std::optional<Frame::Car> Ghost::car_at(double time, const Point& camera) const {
    if (time > lap_.duration()) return {};
    const CarSnapshot car = lap_.car_at(0, std::max(time, 0.0));
    const CarModel& model = lap_.model_at(0, 0);
    const float lengths = length(offset_between(camera, car.pose.position)) / model.settings().body.size->z;
    const float opacity = 0.45f * smooth_step(1.2f, 2.6f, lengths);
    if (opacity < 0.01f) return {};
    return Frame::Car{model, car, Vec3{0.6f, 0.9f, 1}, opacity};
}

Point Ghost::place_at(double time) const {
    return lap_.car_at(0, std::clamp(time, 0.0, lap_.duration())).pose.position;
}

double Ghost::time_at(double distance) const {
    const auto after = std::ranges::upper_bound(distances_, distance);
    if (after == distances_.begin()) return 0;
    if (after == distances_.end()) return lap_.duration();
    const double index =
        static_cast<double>(after - distances_.begin()) - (*after - distance) / (*after - after[-1]);
    return lap_.duration() * index / static_cast<double>(distances_.size() - 1);
}

}  // namespace chicane::app
