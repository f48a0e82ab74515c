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

/// Draw it as a disc that faces the camera, lit as a ball would be, from the farthest to the nearest.
struct Particle {
    Point position;
    Vec3 velocity;  ///< For drawing between steps.
    Vec3 color;     ///< sRGB, before lighting
    float opacity = 0;
    float radius = 0;
    float rotation = 0;  ///< About the line of sight.
    float seed = 0;      ///< 0 to 1, fixed for life: picks one of many looks.
    float age = 0;       ///< 0 at birth and 1 at death.
    float height = 0;    ///< m over the ground it rose from, to fade a puff where it would cut into that.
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

    /// Call once after each step. A car is known by its place in `cars`. Allocates only when it is given more
    /// cars than ever before.
    void update(std::span<const CarSnapshot> cars, float dt);
    void update(const CarSnapshot& car, float dt) { update({&car, 1}, dt); }

    void clear();

    /// The living particles, in no order. Valid until the next update.
    [[nodiscard]] std::span<const Particle> particles() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace chicane
