#pragma once

#include <cstdint>
#include <vector>

#include "chicane/geometry.hpp"
#include "chicane/surface.hpp"

// How each surface looks and sounds under a tyre (docs/effects.md). Colours are sRGB, from 0 to 1.

namespace chicane {

struct MarkStyle {
    Vec3 color{0.03f, 0.03f, 0.035f};
    float opacity = 0;  ///< In a full slide under a heavy load; 0 leaves no mark.
};

enum class ParticleShape : std::uint8_t {
    puff,  ///< A soft cloud: smoke, dust or mist.
    grit,  ///< Ballistic debris: a stone, dirt or snow.
};

struct ParticleStyle {
    Vec3 color{1, 1, 1};
    float opacity = 0.5f;
    float per_kilojoule = 0;  ///< Particles for each kJ of a tyre's sliding.
    float per_metre = 0;      ///< Particles for each metre that a tyre rolls at speed.
    float lifetime = 2;       ///< s
    float start_radius = 0.2f;
    float end_radius = 1;
};

/// Levels, where 1 is as loud as that sound usually gets.
struct SurfaceSound {
    float squeal = 0;      ///< Of a sliding tyre: the tone, or the `skid` clip.
    float scrub = 0;       ///< Of a sliding tyre: the noise.
    float rolling = 0;     ///< Of a rolling tyre.
    float crunch = 0;      ///< 0 for an even hiss, up to 1 for separate stones.
    float noise_hz = 900;  ///< The centre frequency of the noise.
};

struct SurfaceEffects {
    MarkStyle mark;
    ParticleStyle puffs;
    ParticleStyle grit;
    SurfaceSound sound;
};

/// Effects by `Surface::id`. It starts with those of asphalt, grass, gravel, snow and ice.
class SurfaceTable {
public:
    SurfaceTable();

    /// Adds a surface or changes one. Throws an Error that names a value that is out of range.
    void set(std::uint32_t id, const SurfaceEffects& effects);

    /// An id that was never set has asphalt's effects.
    [[nodiscard]] const SurfaceEffects& operator[](std::uint32_t id) const;

private:
    struct Entry {
        std::uint32_t id;
        SurfaceEffects effects;
    };
    std::vector<Entry> entries_;
};

}  // namespace chicane
