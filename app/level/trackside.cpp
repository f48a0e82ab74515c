#include "level/trackside.hpp"

#include "art/blend.hpp"
#include "art/props.hpp"
#include "art/shapes.hpp"

namespace chicane::app {

namespace {

/// At every so many stations, on the ground.
std::vector<Rib> ribs_along(const Landscape& land, const Verge& verge, std::size_t every) {
    std::vector<Rib> ribs;
    const std::vector<Road::Station>& stations = verge.road.stations;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Road::Station& station = stations[i];
        const bool wanted = i % every == 0 || i + 1 == stations.size();
        if (wanted && station.along >= verge.from && station.along <= verge.to)
            ribs.push_back({land.on_ground(station.position + station.left * verge.offset), station.left});
    }
    return ribs;
}

void add_kerb(Level& level, const Landscape& land, const Verge& verge) {
    std::vector<Rib> ribs = ribs_along(land, verge, 1);
    if (ribs.size() < 4) return;
    constexpr float height = 0.045f, half = 0.65f;
    // The ends sink into the ground, so that a tyre meets no step.
    ribs.front().origin.y -= height;
    ribs.back().origin.y -= height;
    Mesh mesh;
    for (std::size_t i = 1; i < ribs.size(); ++i) {
        const Material& paint = i % 2 ? palette::red : palette::white;
        const Outline outline{{half, -0.01f, paint},
                              {half - 0.3f, height, paint, true},
                              {0.3f - half, height, paint, true},
                              {-half, -0.01f}};
        mesh.append(sweep(outline, std::span(ribs).subspan(i - 1, 2)));
    }
    level.structures.push_back({mesh, Structure::Role::solid, surfaces::asphalt});
}

}  // namespace

void add_kerbs(Level& level, const Landscape& land, const Road& road, float from, float to) {
    const float edge = road.half_width + 0.35f;
    const Road::Station* entry = road.stations.data();
    for (const Road::Station& station : road.stations) {
        if (station.curvature == entry->curvature) continue;
        if (entry->curvature != 0) {
            const float inside = std::copysign(edge, entry->curvature), bend = station.along - entry->along;
            const auto add = [&](float offset, float start, float end) {
                add_kerb(level, land, {road, offset, std::max(start, from), std::min(end, to)});
            };
            add(inside, entry->along + 0.12f * bend, station.along - 0.12f * bend);
            add(-inside, station.along - 0.3f * bend, station.along + 6);
        }
        entry = &station;
    }
}

void add_guard_rail(Level& level, const Landscape& land, const Verge& verge) {
    const std::vector<Rib> ribs = ribs_along(land, verge, 3);
    const Material& steel = palette::steel;
    const Outline beam{{0.05f, 0.42f, steel},  {0.13f, 0.51f, steel},  {0.06f, 0.61f, steel},
                       {0.13f, 0.71f, steel},  {0, 0.82f, steel},      {-0.13f, 0.71f, steel},
                       {-0.06f, 0.61f, steel}, {-0.13f, 0.51f, steel}, {0.05f, 0.42f}};
    level.structures.push_back({sweep(beam, ribs), Structure::Role::ornament});

    // A car slides along a plain wall, where it would catch on posts and ridges.
    const Outline wall{{0.13f, -0.5f}, {0.13f, 0.82f}, {-0.13f, 0.82f}, {-0.13f, -0.5f}};
    level.structures.push_back({sweep(wall, ribs), Structure::Role::invisible});

    Scatter posts{rail_post()};
    line_up(posts, land, verge, 3);
    level.scatters.push_back(posts);
}

void add_boundary(Level& level, const Landscape& land, const Verge& verge) {
    const float up = verge.offset < 0 ? 1 : -1;
    const Outline wall{{0, 100 - 105 * up}, {0, 100 + 105 * up}};
    level.structures.push_back({sweep(wall, ribs_along(land, verge, 6)), Structure::Role::invisible});
}

void line_up(Scatter& scatter, const Landscape& land, const Verge& verge, float spacing) {
    const std::vector<Rib> ribs = ribs_along(land, verge, 1);
    float ahead = 0;
    for (std::size_t i = 1; i < ribs.size(); ++i) {
        const Vec3 run = ribs[i].origin - ribs[i - 1].origin;
        const Vec3 inward = ribs[i].left * (verge.offset > 0 ? -1.0f : 1.0f);
        while (ahead < length(run)) {
            scatter.copies.push_back(
                {ribs[i - 1].origin + normalized(run) * ahead, std::atan2(-inward.z, inward.x)});
            ahead += spacing;
        }
        ahead -= length(run);
    }
}

}  // namespace chicane::app
