#include "models/disc.hpp"

#include <algorithm>
#include <array>
#include <bitset>

#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

constexpr Vec3 upright{0, 1, 0};

struct Reach {
    float low = INFINITY, high = -INFINITY;

    [[nodiscard]] float size() const { return high - low; }
    [[nodiscard]] float middle() const { return (low + high) / 2; }
};

Reach reach(const std::vector<Vec3>& points, const Vec3& direction) {
    Reach found;
    for (const Vec3& point : points) {
        found.low = std::min(found.low, dot(point, direction));
        found.high = std::max(found.high, dot(point, direction));
    }
    return found;
}

/// A disc is thinner along its axle than along any direction near that.
Vec3 thinnest_near(Vec3 axle, const std::vector<Vec3>& points) {
    float width = reach(points, axle).size();
    float turn = 0.1f;
    for (int tries = 0; tries < 60 && turn > 0.001f; ++tries) {
        const Vec3 ahead = normalized(cross(axle, upright)), above = cross(ahead, axle), from = axle;
        const float before = width;
        for (int i = 0; i < 8; ++i) {
            const float bearing = pi / 4 * static_cast<float>(i);
            const Vec3 tried =
                normalized(from + (ahead * std::cos(bearing) + above * std::sin(bearing)) * turn);
            const float tried_width = reach(points, tried).size();
            if (std::abs(tried.y) < 0.35f && tried_width < 0.9999f * width) axle = tried, width = tried_width;
        }
        if (width == before) turn /= 2;
    }
    return axle;
}

/// Whether the outermost points lie on a circle, in more directions than a box has corners.
bool is_round(const Disc& disc, const std::vector<Vec3>& points) {
    constexpr int sectors = 32;
    const Vec3 ahead = normalized(cross(disc.axle, upright)), above = cross(ahead, disc.axle);
    std::bitset<sectors> reached;
    for (const Vec3& point : points) {
        const Vec3 spoke = point - disc.hub;
        if (disc.out(point) > 1.17f * disc.radius) return false;
        if (disc.out(point) < 0.88f * disc.radius) continue;
        const float turns = std::atan2(dot(spoke, ahead), dot(spoke, above)) / (2 * pi) + 1.013f;
        reached.set(static_cast<int>(turns * sectors) % sectors);
    }
    return reached.count() >= 6 && std::abs(reach(points, ahead).size() / (2 * disc.radius) - 1) < 0.17f;
}

}  // namespace

float Disc::along(const Vec3& point) const {
    return dot(point - hub, axle);
}

float Disc::out(const Vec3& point) const {
    return length(point - hub - axle * along(point));
}

Quat straightened(const Disc& wheel) {
    const Vec3 hinge = cross(wheel.axle, Vec3{1, 0, 0});
    return normalized(Quat{hinge.x, hinge.y, hinge.z, 1 + wheel.axle.x});
}

Disc disc_about(const Vec3& axle, const std::vector<Vec3>& points) {
    const Vec3 ahead = normalized(cross(axle, upright)), above = cross(ahead, axle);
    const Reach across = reach(points, axle), height = reach(points, above);
    return {axle * across.middle() + ahead * reach(points, ahead).middle() + above * height.middle(), axle,
            height.size() / 2, across.size()};
}

std::optional<Disc> round_disc(const std::vector<Vec3>& points) {
    constexpr float diagonal = 0.70710678f;
    const std::array<Vec3, 4> guesses{
        {{1, 0, 0}, {0, 0, 1}, {diagonal, 0, diagonal}, {diagonal, 0, -diagonal}}};
    for (const Vec3& guess : guesses) {
        const Disc disc = disc_about(thinnest_near(guess, points), points);
        // Two wheels on one axle are long too, but not as long as a pipe.
        if (disc.radius > 0 && disc.width < 14 * disc.radius && is_round(disc, points)) return disc;
    }
    return {};
}

}  // namespace chicane::app
