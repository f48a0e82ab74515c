#include "chicane/surface_effects.hpp"

#include <algorithm>
#include <string>

#include "vehicle/settings/ranges.hpp"

namespace chicane {

namespace {

using detail::require_within;

// clang-format off
// Particles: colour, opacity, per kJ, per metre, lifetime, start radius, end radius.
constexpr SurfaceEffects asphalt{
    .mark = {{0.03f, 0.03f, 0.035f}, 0.9f},
    .puffs = {{0.92f, 0.92f, 0.94f}, 0.42f, 1.6f, 0, 2.6f, 0.22f, 1.35f},
    .sound = {.squeal = 1, .scrub = 0.3f, .rolling = 0.35f, .crunch = 0, .noise_hz = 700}};

constexpr SurfaceEffects grass{
    .mark = {{0.24f, 0.19f, 0.1f}, 0.75f},
    .puffs = {{0.5f, 0.48f, 0.33f}, 0.16f, 0.9f, 0, 1.1f, 0.18f, 0.7f},
    .grit = {{0.25f, 0.33f, 0.12f}, 1, 3.5f, 0.25f, 0.9f, 0.026f, 0.026f},
    .sound = {.squeal = 0, .scrub = 0.55f, .rolling = 0.55f, .crunch = 0.25f, .noise_hz = 380}};

constexpr SurfaceEffects gravel{
    .mark = {{0.33f, 0.27f, 0.2f}, 0.65f},
    .puffs = {{0.88f, 0.8f, 0.67f}, 0.4f, 1.4f, 0.6f, 2.4f, 0.25f, 1.5f},
    .grit = {{0.4f, 0.35f, 0.29f}, 1, 3.5f, 0.5f, 1, 0.02f, 0.02f},
    .sound = {.squeal = 0, .scrub = 1, .rolling = 1, .crunch = 1, .noise_hz = 1500}};

constexpr SurfaceEffects snow{
    .mark = {{0.6f, 0.66f, 0.76f}, 0.7f},
    .puffs = {{0.97f, 0.98f, 1}, 0.4f, 2.5f, 0.5f, 1.1f, 0.2f, 0.9f},
    .grit = {{0.96f, 0.97f, 1}, 1, 6, 0.5f, 0.9f, 0.022f, 0.022f},
    .sound = {.squeal = 0, .scrub = 0.6f, .rolling = 0.6f, .crunch = 0.65f, .noise_hz = 600}};

constexpr SurfaceEffects ice{
    .mark = {{0.95f, 0.98f, 1}, 0.45f},
    .puffs = {{0.9f, 0.96f, 1}, 0.14f, 2.5f, 0, 0.6f, 0.12f, 0.45f},
    .grit = {{0.88f, 0.95f, 1}, 0.9f, 5, 0, 0.6f, 0.01f, 0.01f},
    .sound = {.squeal = 0, .scrub = 0.35f, .rolling = 0.15f, .crunch = 0.1f, .noise_hz = 3000}};
// clang-format on

void check_color(const std::string& owner, const Vec3& color, float opacity) {
    for (const float part : {color.x, color.y, color.z}) require_within(owner + ".color", part, 0, 1);
    require_within(owner + ".opacity", opacity, 0, 1);
}

void check_particles(const std::string& owner, const ParticleStyle& style) {
    check_color(owner, style.color, style.opacity);
    require_within(owner + ".per_kilojoule", style.per_kilojoule, 0, 1e6);
    require_within(owner + ".per_metre", style.per_metre, 0, 1000);
    require_within(owner + ".lifetime", style.lifetime, 0.01, 600);
    require_within(owner + ".start_radius", style.start_radius, 0, 100);
    require_within(owner + ".end_radius", style.end_radius, 0, 100);
}

void check_sound(const SurfaceSound& sound) {
    require_within("sound.squeal", sound.squeal, 0, 4);
    require_within("sound.scrub", sound.scrub, 0, 4);
    require_within("sound.rolling", sound.rolling, 0, 4);
    require_within("sound.crunch", sound.crunch, 0, 1);
    require_within("sound.noise_hz", sound.noise_hz, 50, 8000);
}

}  // namespace

SurfaceTable::SurfaceTable()
    : entries_{{surfaces::asphalt.id, asphalt},
               {surfaces::grass.id, grass},
               {surfaces::gravel.id, gravel},
               {surfaces::snow.id, snow},
               {surfaces::ice.id, ice}} {}

void SurfaceTable::set(std::uint32_t id, const SurfaceEffects& effects) {
    check_color("mark", effects.mark.color, effects.mark.opacity);
    check_particles("puffs", effects.puffs);
    check_particles("grit", effects.grit);
    check_sound(effects.sound);
    const auto known = std::ranges::find(entries_, id, &Entry::id);
    if (known == entries_.end()) {
        entries_.push_back({id, effects});
    } else {
        known->effects = effects;
    }
}

const SurfaceEffects& SurfaceTable::operator[](std::uint32_t id) const {
    const auto known = std::ranges::find(entries_, id, &Entry::id);
    if (known != entries_.end()) return known->effects;
    return entries_.empty() ? asphalt : entries_.front().effects;
}

}  // namespace chicane
