#pragma once

#include "platform/feel.hpp"

namespace chicane::app {

class FeelMeter {
public:
    /// Once a frame. With no time passing, as in a pause, nothing is felt.
    [[nodiscard]] Feel update(const CarModel& model, const CarSnapshot& car, float dt);

private:
    std::optional<CarSnapshot> last_;
    float shock_ = 0;
};

}  // namespace chicane::app
