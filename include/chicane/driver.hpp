#pragma once

#include <memory>
#include <span>

#include "chicane/circuit.hpp"
#include "chicane/model.hpp"
#include "chicane/snapshot.hpp"

// The AI driver (docs/racing.md). It reads snapshots and returns Controls, on any host.
// Target chicane::race.

namespace chicane {

namespace detail {
struct LapPlan;
}

struct LinePoint {
    Point position;
    float offset = 0;     ///< To the left of the centre line.
    float curvature = 0;  ///< Positive turning left.
    float speed = 0;      ///< At the car's limit.
};

/// The racing line and speed profile for one car model. Immutable and cheap to copy: drivers share one.
class RacingLine {
public:
    /// Measures the car's grip, power and brakes, then computes the line and the speeds along it.
    RacingLine(const Circuit& circuit, const CarModel& model);

    /// One for each section of the circuit.
    [[nodiscard]] std::span<const LinePoint> points() const;

    /// The quasi-steady-state time of a flying lap: the car at its limit at every point.
    [[nodiscard]] double ideal_lap_time() const;

private:
    friend class Driver;
    std::shared_ptr<const detail::LapPlan> plan_;
};

struct DriverSettings {
    float skill = 1;  ///< From 0, a careful beginner, to 1.
};

/// A car on the circuit, as the other drivers see it.
struct Rival {
    CircuitPlace place;  ///< Of the car's origin.
    Quat rotation;
    Vec3 velocity;
    Vec3 size;  ///< Of its body.
};

class Driver {
public:
    explicit Driver(const RacingLine& line, const DriverSettings& settings = {});
    Driver(Driver&&) noexcept;
    Driver& operator=(Driver&&) noexcept;
    ~Driver();

    /// The controls for the next `dt` seconds. Call it every step; it allocates nothing. `field` is the cars
    /// on the circuit, and `self` this car's index if it is among them.
    [[nodiscard]] Controls drive(const CarSnapshot& car, float dt, std::span<const Rival> field = {},
                                 int self = -1);

    /// The car is overturned or stuck, and needs a respawn.
    [[nodiscard]] bool stranded() const;

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

}  // namespace chicane
