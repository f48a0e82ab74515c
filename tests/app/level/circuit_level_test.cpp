#include "level/circuit_level.hpp"

#include <gtest/gtest.h>

#include <optional>

#include "chicane/vector_math.hpp"

namespace chicane::app {
namespace {

/// A figure of eight on a steep hillside, with banked bends, far from the origin.
Circuit hillside_eight() {
    CircuitSettings settings{.name = "Eight"};
    for (int i = 0; i < 120; ++i) {
        const double turn = 2 * pi * (i + 20) / 120, x = 300 * std::sin(turn), z = 130 * std::sin(2 * turn);
        settings.points.push_back(
            {{4000 + x, 600 + 0.14 * x, z - 2500}, 6, 6, static_cast<float>(0.25 * std::sin(turn))});
    }
    return Circuit(settings);
}

/// Between the barriers, and from the ground up to a lorry's roof.
bool is_in_the_way(const Circuit& circuit, const Vec3& position) {
    const Point point = convert<double>(position);
    const CircuitPlace place = circuit.locate(point);
    const CircuitSection section = circuit.section_at(place.distance);
    const double height = point.y - section.point_at(place.offset).y;
    const bool between =
        place.offset < section.left.barrier - 0.2f && place.offset > 0.2f - section.right.barrier;
    return between && height > 0.05 && height < 4.5;
}

/// Of the triangle that lies over or under a point.
std::optional<float> height_of(const Mesh& mesh, const Vec3& point) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) {
            return mesh.vertices[mesh.indices[i + n]].position - point;
        };
        const Vec3 a = corner(0);
        if (std::abs(a.x) > 70 || std::abs(a.z) > 70) continue;
        const Vec3 b = corner(1), c = corner(2);
        const float u = cross(b, c).y, v = cross(c, a).y, w = cross(a, b).y;
        if (u >= 0 && v >= 0 && w >= 0) return point.y + (u * a.y + v * b.y + w * c.y) / (u + v + w);
    }
    return {};
}

TEST(CircuitLevel, TheLandMeetsTheCircuitAndNothingStandsInTheWay) {
    const Circuit circuit = hillside_eight();
    const Level level = circuit_level(circuit);

    int bridged = 0, floating = 0, count = 0;
    for (int metres = 0; metres < circuit.length(); metres += 7) {
        const CircuitSection section = circuit.section_at(metres);
        for (const float offset :
             {-section.right.barrier, -section.right.road, 0.0f, section.left.road, section.left.barrier}) {
            const Vec3 ground = convert<float>(section.point_at(offset));
            const float depth = ground.y - height_of(level.terrain, ground).value();
            EXPECT_GT(depth, 0) << "the land shows through at " << metres << " m";
            bridged += section.bridge && depth > 5 ? 1 : 0;
            floating += depth > 1.5f && std::abs(offset) > 8 ? 1 : 0;
            ++count;
        }
    }
    EXPECT_GT(bridged, 5);
    EXPECT_LT(floating, count / 20);

    std::size_t copies = 0;
    for (const Scatter& scatter : level.scatters) {
        copies += scatter.copies.size();
        for (const Scatter::Copy& copy : scatter.copies)
            EXPECT_FALSE(is_in_the_way(circuit, copy.position + Vec3{0, 2, 0}));
    }
    EXPECT_GT(copies, 1000);
    for (const Structure& structure : level.structures)
        for (std::size_t i = 0; i < structure.mesh.vertices.size(); i += 11)
            ASSERT_FALSE(is_in_the_way(circuit, structure.mesh.vertices[i].position));
}

TEST(CircuitLevel, TheRoadThatIsDrawnIsTheOneThatIsDriven) {
    const Circuit circuit = hillside_eight();
    const Mesh roadway = circuit_level(circuit).roadway;
    for (int metres = 0; metres < 250; metres += 5) {
        for (const float offset : {-5.0f, 0.7f, 4.0f, 8.0f}) {
            const Vec3 ground = convert<float>(circuit.section_at(metres).point_at(offset));
            EXPECT_NEAR(height_of(roadway, ground).value(), ground.y, 0.02) << metres;
        }
    }
}

}  // namespace
}  // namespace chicane::app
