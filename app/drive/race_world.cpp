#include "drive/race_world.hpp"

namespace chicane::app {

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
