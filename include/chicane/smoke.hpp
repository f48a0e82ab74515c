#pragma once

#include <memory>
#include <span>

#include "chicane/snapshot.hpp"
#include "chicane/surface_effects.hpp"

namespace chicane {

struct SmokeSettings {
    int capacity = 2048;  ///< Particles in the pool. As it fills, all wheels emit less.
    float density = 1;    ///< Multiplies every surface's emission.
    Vec3 wind{0.5f, 0, 0.3f};
};

/// Draw it as a billboard, lit as a sphere, sorted back to front.
struct Particle {
    Point position;
    Vec3 velocity;  ///< For interpolating between steps.
    Vec3 color;     ///< sRGB, before lighting
    float opacity = 0;
    float radius = 0;
    float rotation = 0;  ///< About the line of sight.
    float seed = 0;      ///< Random, 0 to 1, constant: for visual variation.
    float age = 0;       ///< 0 at birth and 1 at death.
    float height = 0;    ///< m above the ground it spawned on, to fade a puff where it meets the ground.
    ParticleShape shape = ParticleShape::puff;
};

/// Tyre smoke, dust and spray for any number of cars, in one pool (docs/effects.md).
class Smoke {
public:
    /// Throws an Error that names a setting that is out of range.
    explicit Smoke(const SmokeSettings& settings = {}, const SurfaceTable& surfaces = {});
    Smoke(Smoke&&) noexcept;
    Smoke& operator=(Smoke&&) noexcept;
    ~Smoke();

    /// Call once after each step. Cars are identified by their index in `cars`. Allocates only when the
    /// number of cars reaches a new maximum.
    void update(std::span<const CarSnapshot> cars, float dt);
    void update(const CarSnapshot& car, float dt) { update({&car, 1}, dt); }

    void clear();

    /// The live particles, unsorted. Valid until the next update.
    [[nodiscard]] std::span<const Particle> particles() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace chicane
