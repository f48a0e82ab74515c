#include "drive/world.hpp"

#include "chicane/timing.hpp"

namespace chicane::app {

void World::step_with(const Controls& player) {
    earlier_cars_.assign(cars().begin(), cars().end());
    advance(player);
}

std::vector<CarSnapshot> World::cars_between_steps(float blend) const {
    std::vector<CarSnapshot> drawn(cars().begin(), cars().end());
    for (std::size_t i = 0; i < earlier_cars_.size(); ++i)
        drawn[i] = interpolate(earlier_cars_[i], drawn[i], blend, static_cast<float>(timestep));
    return drawn;
}

RaceWorld::RaceWorld(const Circuit& circuit, std::vector<Entrant> entrants, int player, RaceSettings settings)
    : race_(circuit, std::move(entrants),
            {settings.rules, static_cast<float>(timestep), settings.record, settings.run_up}),
      player_(player) {}

void RaceWorld::advance(const Controls& player) {
    race_.set_controls(player_, player);
    race_.step();
}

void RaceWorld::recover() {
    if (race_.referee().time() > 0) race_.reset(player_);
}

CameraCast RaceWorld::camera_cast() const {
    return [this](const Point& from, const Point& to, float radius) {
        return race_.cast_ball(from, to, radius);
    };
}

}  // namespace chicane::app
