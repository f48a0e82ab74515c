#include "level/carousel.hpp"

#include "art/blend.hpp"
#include "art/noise.hpp"
#include "art/props.hpp"
#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"
#include "level/trackside.hpp"
#include "level/woods.hpp"

namespace chicane::app {

namespace {

Plot disc(float radius) {
    return {0, 0, 2 * radius, 2 * radius, radius};
}

/// Anticlockwise from above, so the inside is on its left.
Road circle(float radius) {
    Road road;
    const int count = static_cast<int>(pi * radius);
    for (int i = 0; i <= count; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(count);
        const Vec3 inward{std::cos(angle), 0, -std::sin(angle)};
        road.stations.push_back({inward * -radius, inward, angle * radius, 1 / radius});
    }
    return road;
}

Mesh painted_circle(float radius) {
    const Road line = circle(radius);
    Mesh mesh;
    for (std::size_t i = 0; i + 1 < line.stations.size(); ++i) {
        const Road::Station &from = line.stations[i], &to = line.stations[i + 1];
        mesh.add_face(
            {from.position, to.position, to.position + to.left * 0.2f, from.position + from.left * 0.2f},
            palette::white);
    }
    return mesh;
}

}  // namespace

Carousel::Carousel(int cars) {
    while (cars > 0) cars -= room_in(lanes++);
}

int Carousel::room_in(int lane) {
    return static_cast<int>(2 * pi * radius_of(lane) / car_spacing);
}

Level Carousel::level() const {
    const float paved = radius_of(lanes) + 24, fenced = paved + 14;
    const Plot bounds = disc(fenced + 10);
    const auto hills = [&](const Vec3& p) {
        return smooth_step(15, 520, bounds.distance(p)) *
               (25 + 120 * layered_noise(p.x / 420, p.z / 420, 2, 5));
    };
    const Landscape land({}, 3072, hills, [&](const Vec3& p) {
        return 0.01f + std::max(bounds.distance(p) - 10, 0.0f) / 130;
    });

    Level level{.terrain = land.mesh(), .ground = ground_map_over(bounds)};
    cover(level.ground, &GroundMap::Cell::asphalt, disc(paved));
    cover(level.ground, &GroundMap::Cell::apron, disc(paved));
    mow(level.ground, disc(fenced));
    level.structures.push_back({mountains({}, 1450), Structure::Role::ornament});
    for (int lane = 0; lane <= lanes; ++lane)
        level.structures.push_back(
            {painted_circle(radius_of(lane) - lane_width / 2), Structure::Role::paint});

    const Road fence = circle(fenced);
    add_guard_rail(level, land, {fence});
    for (const float offset : {-0.2f, -1.2f, -2.2f}) add_boundary(level, land, {fence, offset});
    Scatter lamps{lamp_post(), lamp_post(), {}, 0.18f, 8};
    line_up(lamps, land, {fence, 10}, 40);
    level.scatters.push_back(lamps);
    plant_woods(level, land, bounds);

    level.spawns = {{"start", {{0, 0, 6 - paved}, rotation_about(y_axis, 0.5)}}, {"middle", {}}};
    return level;
}

}  // namespace chicane::app
