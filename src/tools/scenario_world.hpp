#pragma once

#include <memory>

#include "chicane/ground.hpp"
#include "chicane/host.hpp"
#include "files/scenario.hpp"

namespace chicane {

/// A scenario's ground and boxes, on the host that it asks for.
class ScenarioWorld {
public:
    static std::unique_ptr<ScenarioWorld> create(const Scenario& scenario);
    virtual ~ScenarioWorld() = default;

    [[nodiscard]] virtual Host& host() = 0;

    /// From `time` to `time + dt`.
    virtual void step(CarId car, double time, float dt) = 0;

    /// All that moves: the cars, and the physics engine's own state.
    struct Saved {
        std::vector<std::byte> cars;
        std::string engine;
    };

    [[nodiscard]] virtual Saved save();
    virtual void restore(const Saved& saved) { host().restore(saved.cars); }
};

Ground ground_of(const Scenario& scenario);
Placement start_of(const Scenario& scenario);

}  // namespace chicane
