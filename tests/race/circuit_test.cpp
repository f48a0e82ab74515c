#include <gmock/gmock.h>

#include <algorithm>

#include "chicane/circuit_file.hpp"
#include "chicane/vector_math.hpp"
#include "race/shapes.hpp"

namespace chicane::test {
namespace {

using testing::HasSubstr;

/// The parts whose solid triangles face up over a point, with their heights there.
std::vector<std::pair<CircuitPart, double>> ground_at(const std::vector<CircuitMesh>& meshes,
                                                      const Point& point) {
    std::vector<std::pair<CircuitPart, double>> found;
    for (const CircuitMesh& mesh : meshes) {
        for (std::size_t i = 0; mesh.solid && i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int k) {
                return convert<double>(mesh.vertices[mesh.indices[i + k % 3]].position) - point;
            };
            const auto weight = [&](int k) { return cross(corner(k + 1), corner(k + 2)).y; };
            if (weight(0) <= 0 || weight(1) <= 0 || weight(2) <= 0) continue;
            const Point sum = corner(0) * weight(0) + corner(1) * weight(1) + corner(2) * weight(2);
            found.emplace_back(mesh.part, point.y + sum.y / (weight(0) + weight(1) + weight(2)));
        }
    }
    return found;
}

TEST(Circuit, ARingKeepsItsLengthAndCurvature) {
    const Circuit circuit(ring(50));
    EXPECT_NEAR(circuit.length(), full_turn * 50, 0.1);
    for (const CircuitSection& section : circuit.sections()) EXPECT_NEAR(section.curvature, 1 / 50.0, 4e-4);
}

TEST(Circuit, LocatesWhatItPlaces) {
    const Circuit circuit(stadium(100, 20));
    for (int step = 0; step < 45; ++step) {
        const double distance = 0.5 + 7.1 * step;
        for (const float offset : {-9.0f, 0.0f, 5.0f}) {
            const Point point = circuit.pose_at({distance, offset}).position;
            for (const CircuitPlace place : {circuit.locate(point), circuit.locate(point, distance - 15)}) {
                EXPECT_NEAR(place.distance, distance, 0.05);
                EXPECT_NEAR(place.offset, offset, 0.01);
            }
        }
    }
    EXPECT_NEAR(circuit.gap(circuit.length() - 3, 4), 7, 1e-9);
    EXPECT_EQ(circuit.locate({NAN, 0, 0}, 10).offset, 0);
}

// A car that is reset at the wide road's edge is nearer to the middle of the narrow one.
TEST(Circuit, LocatesTheEdgeOfAWideRoadBesideANarrowOne) {
    CircuitSettings settings = stadium(300, 11, 3);
    for (CircuitPoint& point : settings.points)
        if (point.position.x < 0 && std::abs(point.position.z) < 100) point.left_width = 15;
    const Circuit circuit(settings);
    const CircuitPlace place = circuit.locate(circuit.pose_at({20, 13}).position);
    EXPECT_NEAR(place.distance, 20, 0.05);
    EXPECT_NEAR(place.offset, 13, 0.01);
}

TEST(Circuit, PositiveBankingRaisesTheLeftSide) {
    const Circuit circuit(ring(80, 6, 0.2f));
    EXPECT_NEAR(circuit.section_at(30).point_at(5).y, 5 * std::tan(0.2), 1e-3);
    EXPECT_NEAR(rotate(circuit.pose_at({30, 0}).rotation, Vec3{1, 0, 0}).y, std::sin(0.2), 1e-3);
}

TEST(Circuit, TheGridIsOnTheRoadBehindTheLineFacingIt) {
    const Circuit circuit(stadium(400, 30, 4));
    double last_z = 3;
    for (int slot = 0; slot < 20; ++slot) {
        const Pose pose = circuit.pose_at(circuit.grid_place(slot, {2.5f, 3, 5}));
        EXPECT_LT(pose.position.z, last_z - 5);
        EXPECT_LT(std::abs(pose.position.x + 30), 4 - 1.25);
        EXPECT_GT(rotate(pose.rotation, Vec3{0, 0, 1}).z, 0.999);
        last_z = pose.position.z;
    }
}

// Hairpins as tight as the road is wide, straights that touch, and a surveyor's noise.
TEST(Circuit, HasExactlyOneGroundFromBarrierToBarrier) {
    CircuitSettings settings = stadium(120, 6.5, 6.5f);
    for (std::size_t i = 0; i < settings.points.size(); ++i)
        settings.points[i].position.x += 0.15 * std::sin(2.4 * static_cast<double>(i));
    const Circuit circuit(settings);
    const std::vector<CircuitMesh> meshes = circuit_meshes(circuit);
    for (int step = 0; step < 90; ++step) {
        const CircuitSection section = circuit.section_at(0.37 + 3.1 * step);
        EXPECT_GT(section.left.road, 4);
        for (const float offset : {section.left.barrier - 0.2f, 0.13f, 0.6f - section.right.barrier}) {
            const auto ground = ground_at(meshes, section.point_at(offset));
            ASSERT_EQ(ground.size(), 1) << step << ' ' << offset;
            EXPECT_NEAR(ground[0].second, 0, 0.03);
            EXPECT_EQ(ground[0].first == CircuitPart::road, offset == 0.13f);
        }
    }
}

TEST(Circuit, BendsHaveKerbsInsideAndRunOffOutside) {
    const Circuit circuit(stadium(400, 40));
    const std::vector<CircuitMesh> meshes = circuit_meshes(circuit);
    const auto part_at = [&](double distance, float offset) {
        const CircuitPart part = ground_at(meshes, circuit.section_at(distance).point_at(offset)).at(0).first;
        EXPECT_EQ(circuit.surface_at({distance, offset}).grip,
                  std::ranges::find(meshes, part, &CircuitMesh::part)->surface.grip);
        return part;
    };
    EXPECT_EQ(part_at(260.5, 6.5f), CircuitPart::kerb);
    EXPECT_EQ(part_at(260.5, -16), CircuitPart::run_off);
    EXPECT_EQ(part_at(20.5, 6.5f), CircuitPart::grass);
}

TEST(Circuit, ACrossingGetsABridgeThatALorryPassesUnder) {
    const Circuit circuit(figure_of_eight());
    const auto roads = ground_at(circuit_meshes(circuit), {0.3, 0, 0.2});
    ASSERT_EQ(roads.size(), 2);
    EXPECT_GT(std::abs(roads[0].second - roads[1].second), 6);
    EXPECT_FALSE(circuit.section_at(circuit.length() / 4).bridge);
    EXPECT_TRUE(circuit.section_at(circuit.length() * 3 / 4).bridge);
    EXPECT_NEAR(circuit.locate({0, 0.5, 0}).distance, circuit.length() / 4, 1);
    EXPECT_NEAR(circuit.locate({0, 7, 0}).distance, circuit.length() * 3 / 4, 1);
    for (const CircuitSection& section : circuit.sections()) EXPECT_LT(std::abs(section.slope), 0.06);
}

TEST(Circuit, TheHigherRoadGoesOver) {
    CircuitSettings settings = figure_of_eight();
    for (int i = 0; i < 120; ++i) settings.points[i].position.y = std::sin(full_turn * i / 120);
    const Circuit circuit(settings);
    EXPECT_TRUE(circuit.section_at(circuit.length() / 4).bridge);
    EXPECT_NEAR(circuit.section_at(circuit.length() * 3 / 4).center.y, -1, 0.02);
}

TEST(Circuit, RefusesAPointThatIsNotANumber) {
    CircuitSettings settings = ring(50);
    settings.points[7].position.y = NAN;
    EXPECT_THAT([&] { Circuit{settings}; }, testing::ThrowsMessage<CircuitError>(HasSubstr("point 7")));
    EXPECT_THROW(Circuit(CircuitSettings{}), CircuitError);
}

const std::string header = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";
const std::string rows = "0,0,4.5,6\n100.5,0,4.5,6\n150,50.25,5,6\n100,100,5,6\n0,100,5,6\n-50,50,5,6\n";

std::string replaced(std::string text, char from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, 1, to);
    return text;
}

std::string refusal(const std::string& text) {
    try {
        static_cast<void>(parse_circuit(text, "a.csv"));
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

TEST(CircuitFile, IsAMapSeenFromAbove) {
    const Circuit circuit = parse_circuit(header + rows, "folder/Little Park.csv");
    EXPECT_EQ(circuit.settings().name, "Little Park");
    const CircuitSection start = circuit.section_at(50);
    EXPECT_GT(start.forward.x, 0.99);
    EXPECT_NEAR(start.right.road, 4.5, 0.01);
    EXPECT_NEAR(start.left.road, 6, 0.01);
    EXPECT_GT(circuit.section_at(170).curvature, 0) << "anticlockwise on the map is to the left";
}

TEST(CircuitFile, ReadsTheSameHoweverItWasSaved) {
    const double length = parse_circuit(header + rows, "a.csv").length();
    const std::string semicolons = replaced(replaced(rows, ',', ";"), '.', ",");
    const std::vector<std::string> texts{rows,
                                         replaced(header, ',', ";") + semicolons,
                                         header + semicolons,
                                         "\xEF\xBB\xBF" + replaced(header + rows, '\n', "\r\n"),
                                         "My circuit, 2031\n\n" + header + rows,
                                         "Surveyed 25 12 2031\n" + header + rows,
                                         "Park;2031;0,5;6\n" + header + semicolons,
                                         "Centre line: x, y, width\n" + header + rows,
                                         header + "# The edges: first, right, left\n" + rows,
                                         "\xC2\xA0\n" + header + rows + "\xC2\xA0\n",
                                         "East,North,Right,Left\n" + rows,
                                         header + replaced(rows, '\n', "\n\n,,,\n"),
                                         header + rows + "0,0,4.5,6",
                                         replaced(header + rows, ',', "\t"),
                                         "X (m),Y (m),Right,Left,Note\n" + rows};
    for (const std::string& text : texts) EXPECT_EQ(parse_circuit(text, "a.csv").length(), length) << text;
}

TEST(CircuitFile, TakesOptionalColumnsInAnyOrderAndMapCoordinates) {
    const Circuit circuit = parse_circuit(R"(# name: Hill
        # surface: Gravel
        banking_deg,width_m,y_m,x_m,height_m
        -5,10,5400000,500000,12
        -5,10,5400000,500100,12
        -5,10,5400100,500100,12
        -5,10,5400100,500000,12)",
                                          "a.csv");
    EXPECT_EQ(circuit.settings().name, "Hill");
    EXPECT_EQ(circuit.settings().surface.id, surfaces::gravel.id);
    const CircuitSection section = circuit.section_at(10);
    EXPECT_NEAR(section.center.y, 12, 1e-6);
    EXPECT_NEAR(section.tilt, -0.0875, 1e-4);
    EXPECT_NEAR(section.left.road, 5, 1e-4);
    EXPECT_LT(length(section.center), 200);
}

TEST(CircuitFile, ABrokenOneIsRefusedWithItsLine) {
    EXPECT_THAT(refusal(header + rows + "-40,x,5,6"), HasSubstr("a.csv:8: y_m"));
    EXPECT_THAT(refusal(header + "oops,0,5,6\n" + rows), HasSubstr("a.csv:2: x_m"));
    EXPECT_THAT(refusal(header + rows + "-40,20,5"), HasSubstr("a.csv:8: w_tr_left_m"));
    EXPECT_THAT(refusal(header + rows + "-40,20,-5,6"), HasSubstr("a.csv:8: w_tr_right_m"));
    EXPECT_THAT(refusal(header + rows + "-40,nan,5,6"), HasSubstr("a.csv:8: y_m"));
    EXPECT_THAT(refusal(header + rows + "-40,5,20,5,5,6"), HasSubstr("a.csv:8: the row has 6 values"));
    EXPECT_THAT(refusal(header + rows + "-4000,20,5,6"), HasSubstr("a.csv:8: the line doubles back"));
    EXPECT_THAT(refusal(header + "0,0,5,5\n90,0,5,5"), HasSubstr("a.csv:3: a circuit needs at least 4"));
    EXPECT_THAT(refusal("x_m,y_m,w_tr_right_m,w_tr_left_m,hight_m\n" + rows), HasSubstr("a.csv:1: hight_m"));
    EXPECT_THAT(refusal("-20,5\n" + rows), HasSubstr("a.csv:1: w_tr_right_m"));
    EXPECT_THAT(refusal("x,y,right,left,z_ft\n" + rows), HasSubstr("a.csv:1: z_ft"));
    EXPECT_THAT(refusal("x,y,right,left,banking (%)\n" + rows), HasSubstr("a.csv:1: banking (%)"));
    EXPECT_THAT(refusal("East,North,Links,Rechts\n" + rows), HasSubstr("a.csv:1: w_tr_right_m"));
    EXPECT_THAT(refusal("# format: 2\n" + rows), HasSubstr("a.csv:1: format"));
    EXPECT_THAT(refusal(""), HasSubstr("no points"));
}

TEST(CircuitFile, HalfALapIsRefused) {
    CircuitSettings settings = ring(200);
    settings.points.resize(40);
    EXPECT_THAT([&] { Circuit{settings}; },
                testing::ThrowsMessage<CircuitError>(HasSubstr("does not close")));
}

TEST(CircuitFile, TheBuiltInOnesAreFastHillyAndGravel) {
    EXPECT_THAT(builtin_circuit_names(), testing::ElementsAre("highlands", "quarry", "speedway"));
    EXPECT_GT(load_circuit("Speedway").length(), 3000);
    EXPECT_EQ(load_circuit("quarry").settings().surface.id, surfaces::gravel.id);
    const Circuit highlands = load_circuit("highlands");
    EXPECT_TRUE(std::ranges::any_of(highlands.sections(),
                                    [](const CircuitSection& section) { return section.center.y > 30; }));
    EXPECT_THROW(static_cast<void>(load_circuit("nowhere")), SettingError);
}

}  // namespace
}  // namespace chicane::test
