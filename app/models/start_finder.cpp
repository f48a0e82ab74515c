#include "models/start_finder.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <algorithm>
#include <array>

#include "chicane/jolt_convert.hpp"
#include "chicane/vector_math.hpp"
#include "level/level_bodies.hpp"

namespace chicane::app {

namespace {

constexpr Vec3 up{0, 1, 0};
constexpr float longest_run = 80, stride = 2.5f, half_lane = 1.6f, off_road_worth = 0.3f;

Vec3 toward(float heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}

/// Places on triangles that face up: spread by count, which favours the detailed middle of a level over its
/// bare surroundings, and by area, which finds the large plain ones.
std::vector<Vec3> level_places(const Level& level) {
    std::vector<std::array<Vec3, 3>> triangles;
    std::vector<double> area_so_far{0};
    for (const Structure& structure : level.structures) {
        const Mesh& mesh = structure.mesh;
        for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3) {
            const auto at = [&](int i) { return mesh.vertices[corner[i]].position; };
            const Vec3 normal = cross(at(1) - at(0), at(2) - at(0));
            if (normal.y < 0.96f * length(normal)) continue;
            triangles.push_back({at(0), at(1), at(2)});
            area_so_far.push_back(area_so_far.back() + normal.y);
        }
    }
    constexpr std::size_t count = 200;
    std::vector<Vec3> places;
    for (std::size_t i = 0; i < count && !triangles.empty(); ++i) {
        const double area = area_so_far.back() * (static_cast<double>(i) + 0.5) / count;
        const std::size_t by_area = std::ranges::lower_bound(area_so_far, area) - area_so_far.begin() - 1;
        // Steps of two irrational shares cover a triangle evenly.
        float u = std::fmod(0.5f + 0.7549f * static_cast<float>(i), 1.0f);
        float v = std::fmod(0.5f + 0.5698f * static_cast<float>(i), 1.0f);
        if (u + v > 1) u = 1 - u, v = 1 - v;
        for (const auto& [a, b, c] : {triangles[i * triangles.size() / count], triangles[by_area]})
            places.push_back(a + (b - a) * u + (c - a) * v);
    }
    return places;
}

}  // namespace

struct StartFinder::Spot {
    Vec3 place, normal;

    [[nodiscard]] Pose pose(float heading) const {
        constexpr float drop = 0.1f;  // Clears a bump under one wheel.
        const Vec3 upright = normal.y > 0.7f ? normal : up;
        return {Point{} + (place + upright * drop),
                from_jolt(JPH::Quat::sFromTo(to_jolt(up), to_jolt(upright))) * rotation_about(up, heading)};
    }
};

struct StartFinder::Probe {
    JoltWorld world{64};
    LevelBodies bodies;

    explicit Probe(const Level& level) : bodies(world, level) {}

    /// The normal is that of the side that faces up.
    [[nodiscard]] std::optional<Spot> cast(const Vec3& from, const Vec3& way) const {
        const JPH::RRayCast ray(to_jolt(Point{} + from), to_jolt(way));
        JPH::RayCastResult hit;
        if (!world.physics().GetNarrowPhaseQueryNoLock().CastRay(ray, hit)) return {};
        const Vec3 normal =
            from_jolt(world.bodies()
                          .GetTransformedShape(hit.mBodyID)
                          .GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction)));
        return Spot{from + way * hit.mFraction, normal.y < 0 ? -normal : normal};
    }

    [[nodiscard]] std::optional<Spot> ground_within(float reach, const Vec3& place) const {
        return cast(place + up * reach, up * (-2 * reach));
    }
};

StartFinder::StartFinder(const Level& level, const Level& roads)
    : level_(level),
      roads_(roads),
      all_probe_(std::make_unique<Probe>(level)),
      road_probe_(std::make_unique<Probe>(roads)) {}

StartFinder::~StartFinder() = default;

bool StartFinder::on_road(const Vec3& place) const {
    return roads_.structures.empty() || road_probe_->ground_within(0.05f, place);
}

bool StartFinder::has_room(const Spot& spot) const {
    for (int i = 0; i < 8; ++i) {
        const Vec3 level_way = toward(pi / 4 * static_cast<float>(i)) * 2.4f;
        const Vec3 way = level_way - spot.normal * dot(level_way, spot.normal);
        if (all_probe_->cast(spot.place + up * 0.4f, way) ||
            !all_probe_->ground_within(0.25f, spot.place + way))
            return false;
    }
    return !all_probe_->cast(spot.place + up * 0.1f, up * 2.5f);
}

/// Metres that a car could drive straight on. Those off the road count for less, and so do slopes.
float StartFinder::run_from(const Spot& spot, float heading) const {
    const Vec3 ahead = toward(heading) * stride, side = toward(heading + pi / 2) * half_lane;
    float run = 0;
    Vec3 middle = spot.place;
    for (int step = 0; step < static_cast<int>(longest_run / stride); ++step) {
        const std::optional<Spot> next = all_probe_->ground_within(0.3f * stride, middle + ahead);
        if (!next) break;
        bool road = true;
        for (const Vec3& edge : {side, -side}) {
            const std::optional<Spot> ground = all_probe_->ground_within(0.5f, next->place + edge);
            if (!ground || all_probe_->cast(middle + edge + up * 0.6f, next->place - middle)) return run;
            road = road && on_road(ground->place);
        }
        if (all_probe_->cast(middle + up * 0.4f, next->place - middle)) break;
        run += (stride - 2 * std::abs(next->place.y - middle.y)) * (road ? 1 : off_road_worth);
        middle = next->place;
    }
    return run;
}

std::pair<float, float> StartFinder::longest_run_and_heading(const Spot& spot) const {
    std::pair<float, float> best{-1, 0};
    const auto try_heading = [&](float heading) {
        const float run = run_from(spot, heading);
        if (run > best.first) best = {run, heading};
    };
    for (int i = 0; i < 16; ++i) try_heading(pi / 8 * static_cast<float>(i));
    for (const float turn : {pi / 16, pi / 32, pi / 64}) {
        const float around = best.second;
        try_heading(around - turn);
        try_heading(around + turn);
    }
    return best;
}

std::optional<Pose> StartFinder::near(const Vec3& place, std::optional<float> heading) const {
    constexpr float reach = 5000;
    std::optional<Spot> ground = all_probe_->cast(place + up, up * -reach);
    if (!ground) ground = all_probe_->cast(place + up, up * reach);
    if (!ground) return {};
    return ground->pose(heading ? *heading : longest_run_and_heading(*ground).second);
}

std::optional<Pose> StartFinder::best() const {
    for (const Level* source : {&roads_, &level_}) {
        std::vector<Vec3> places = level_places(*source);
        Vec3 middle;
        for (const Vec3& place : places) middle += place * (1.0f / static_cast<float>(places.size()));
        // Of places that are as good, the one nearest the middle wins.
        std::ranges::sort(places, {}, [&](const Vec3& place) { return length(place - middle); });

        std::optional<Pose> best;
        float best_worth = -1;
        for (const Vec3& place : places) {
            const std::optional<Spot> spot = all_probe_->ground_within(0.2f, place);
            if (!spot || !has_room(*spot)) continue;
            const bool roofed = all_probe_->cast(spot->place + up, up * 500).has_value();
            const float share = (roofed ? 0.2f : 1) * std::pow(spot->normal.y, 40.0f);
            if (share * longest_run <= 1.1f * best_worth) continue;
            const auto [run, heading] = longest_run_and_heading(*spot);
            if (share * run <= 1.1f * best_worth) continue;
            best_worth = share * run;
            best = spot->pose(heading);
        }
        if (best) return best;
    }
    return {};
}

}  // namespace chicane::app
