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

}  // namespace chicane::app
