#include "level/woods.hpp"

#include <array>

#include "art/noise.hpp"
#include "art/plants.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

enum Kind { spruce, pine, oak, lime, maple, shrub, rock, kind_count };

std::array<Scatter, kind_count> empty_scatters() {
    const auto needled = [](int seed) {
        return Scatter{conifer(seed, Detail::fine), conifer(seed, Detail::coarse), {}, 0.28f, 6};
    };
    const auto leafy = [](int seed, std::uint32_t rgb) {
        return Scatter{
            broadleaf(seed, rgb, Detail::fine), broadleaf(seed, rgb, Detail::coarse), {}, 0.32f, 5};
    };
    return {needled(1),
            needled(2),
            leafy(3, 0x55862f),
            leafy(4, 0x7a9c35),
            leafy(5, 0xc9922e),
            Scatter{bush(6, Detail::fine), bush(6, Detail::coarse)},
            Scatter{boulder(7), {}, {}, 0.8f, 0.75f}};
}

/// How far a place is from anything that a car drives on.
float room_at(const GroundMap& ground, const Vec3& place) {
    using Cell = GroundMap::Cell;
    if (ground.sample(&Cell::mown, place.x, place.z) > 0.1f) return 0;
    return std::min({ground.sample(&Cell::asphalt, place.x, place.z) - 6,
                     ground.sample(&Cell::gravel, place.x, place.z),
                     ground.sample(&Cell::snow, place.x, place.z)});
}

Kind pick_kind(const Vec3& place, float chance) {
    if (smooth_noise(place.x / 160, place.z / 160, 24) + 0.6f * chance + place.y / 120 > 0.8f)
        return static_cast<int>(chance * 100) % 2 ? spruce : pine;
    const int pick = static_cast<int>(chance * 1000) % 10;
    return pick < 5 ? oak : pick < 9 ? lime : maple;
}

}  // namespace

void plant_woods(Level& level, const Landscape& land, const Plot& bounds) {
    plant_woods(level, land, bounds, [&](const Vec3& place) {
        return Growing{room_at(level.ground, place), bounds.distance(place)};
    });
}

void plant_woods(Level& level, const Landscape& land, const Plot& bounds,
                 const std::function<Growing(const Vec3&)>& growing) {
    constexpr float beyond = 380;
    const float spacing = std::max(8.5f, std::sqrt(bounds.width * bounds.length) / 300);
    std::array<Scatter, kind_count> inside = empty_scatters(), outside = inside;
    const int columns = static_cast<int>((bounds.width / 2 + beyond) / spacing);
    const int rows = static_cast<int>((bounds.length / 2 + beyond) / spacing);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            const auto random = [&](int seed) { return random_at(column, row, seed); };
            const Vec3 place =
                land.on_ground({bounds.x + spacing * (static_cast<float>(column) + 0.85f * random(1)), 0,
                                bounds.z + spacing * (static_cast<float>(row) + 0.85f * random(2))});
            const auto [room, out] = growing(place);
            if (room < 4 || out > beyond + 150 || std::abs(out) < 4) continue;

            const float wood = smooth_step(0.48f, 0.58f, layered_noise(place.x / 130, place.z / 130, 2, 21));
            const float beside_road = room < 22 ? 0.16f : 0;
            const float density =
                out > 0 ? mix(0.02f, 0.75f, wood) * smooth_step(beyond, 0, out) + (out < 25 ? 0.3f : 0)
                        : mix(0.01f, 0.5f, wood) + beside_road;
            Kind kind = pick_kind(place, random(4));
            if (random(3) > density || room < 7) {
                if (out > 0 || random(7) > 0.03f + beside_road) continue;
                kind = random(8) < 0.75f ? shrub : rock;
            }
            const float size = 0.75f + 0.6f * random(5) + std::max(out, 0.0f) / 400;
            (out < 0 ? inside : outside)[kind].copies.push_back({place, 2 * pi * random(6), size});
        }
    }
    for (Scatter& scatter : outside) scatter.trunk_radius = 0;
    for (auto* group : {&inside, &outside})
        for (Scatter& scatter : *group)
            if (!scatter.copies.empty()) level.scatters.push_back(std::move(scatter));
}

}  // namespace chicane::app
