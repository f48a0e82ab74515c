#pragma once

#include <optional>

#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"

namespace chicane::app {

/// What the player's hands should feel.
struct Feel {
    float thud = 0;  ///< For the heavy motor, 0 to 1: crashes, bumps and rough ground.
    float buzz = 0;  ///< For the light motor, 0 to 1: sliding tyres and the limiter.

    /// What a steering wheel's force follows from.
    struct Steering {
        CarModel model;
        CarSnapshot car;
        float dt;
    };
    std::optional<Steering> steering;
};

class FeelMeter {
public:
    /// Once a frame. With no time passing, as in a pause, nothing is felt.
    [[nodiscard]] Feel update(const CarModel& model, const CarSnapshot& car, float dt);

private:
    std::optional<CarSnapshot> last_;
    float shock_ = 0;
};

}  // namespace chicane::app
