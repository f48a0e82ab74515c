// Circuits given by their edges or in degrees, and what is said of the parts of a file that are not read.

#include <gmock/gmock.h>

#include <format>

#include "chicane/circuit_file.hpp"
#include "chicane/vector_math.hpp"
#include "race/shapes.hpp"
#include "support/scratch.hpp"

namespace chicane::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Row = std::function<std::vector<double>(double angle)>;

/// Once round, anticlockwise.
std::string rows_of(const Row& row) {
    std::string text;
    for (int i = 0; i < 72; ++i) {
        for (const double value : row(full_turn * i / 72)) text += std::format("{:.8f},", value);
        text.back() = '\n';
    }
    return text;
}

const std::string circle =
    rows_of([](double a) { return std::vector{100 * std::cos(a), 100 * std::sin(a), 12., 9.}; });

struct CircuitForms : testing::Test {
    Circuit load(const std::string& text, const std::string& name = "a.csv") {
        warnings.clear();
        return load_circuit_with_warnings(scratch.write(name, text).string(), warnings);
    }

    void expect_refusal(const std::string& text, const std::string& message) {
        EXPECT_THAT([&] { load(text); }, testing::ThrowsMessage<Error>(HasSubstr(message)));
    }

    static void expect_ring(const Circuit& circuit, double radius, double half_width) {
        EXPECT_NEAR(circuit.length(), full_turn * radius, 0.001 * full_turn * radius);
        for (const CircuitSection& section : circuit.sections()) {
            ASSERT_NEAR(section.curvature, 1 / radius, 0.03 / radius);
            ASSERT_NEAR(section.left.road, half_width, 0.1);
            ASSERT_NEAR(section.right.road, half_width, 0.1);
        }
    }

    Scratch scratch;
    std::vector<std::string> warnings;
};

TEST_F(CircuitForms, AColumnThatIsNotReadIsNamed) {
    for (const std::string name :
         {"bank_angle", "camber", "hight_m", "z_ft", "banking (%)", "alt", "lat", "Note"}) {
        const Circuit circuit = load(std::format("x,y,width,{}\n{}", name, circle));
        EXPECT_THAT(warnings,
                    ElementsAre(AllOf(HasSubstr("a.csv:1: "), HasSubstr(name), HasSubstr("ignored"))));
        EXPECT_EQ(circuit.section_at(0).tilt, 0);
        EXPECT_EQ(circuit.section_at(0).center.y, 0);
    }
    load("x,y,,width\n" + circle);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("column 3 has no name")));
    load("Ost,Nord,Rechts,Links\n" + circle);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("\"Ost,Nord,Rechts,Links\" is not understood")));
}

TEST_F(CircuitForms, ASettingThatIsNotReadIsNamed) {
    for (const auto& [line, named] : {std::pair{"# surface: tarmac", "tarmac"},
                                      {"# surface gravel", "surface gravel"},
                                      {"surface: gravel", "surface: gravel"},
                                      {"surface,gravel,,", "surface,gravel"},
                                      {"# surfce: gravel", "surfce"},
                                      {"# road_surface = gravel", "road_surface"},
                                      {"# material: gravel", "material"},
                                      {"# units: feet", "units"}}) {
        const Circuit circuit = load(std::string(line) + "\nx,y,right,left\n" + circle);
        EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("a.csv:1: "), HasSubstr(named)))) << line;
        EXPECT_EQ(circuit.settings().surface.id, surfaces::asphalt.id);
    }
    load("x,y,right,left\n" + circle + "# surface: ice\n");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("a circuit has one surface")));
}

TEST_F(CircuitForms, TitlesAndNotesGetNoWarning) {
    const Circuit circuit = load(
        "My park, 2031\n# source: own survey\n# Gravel: open bends and a crest.\n"
        "# name: Nürburg\n# Surface = Gravel\n# x_m,y_m,w_tr_right_m,w_tr_left_m,\n" +
        circle);
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_EQ(circuit.settings().name, "Nürburg");
    EXPECT_EQ(circuit.settings().surface.id, surfaces::gravel.id);
}

TEST_F(CircuitForms, ANameThatIsNotUtf8IsToldAndMadeValid) {
    EXPECT_EQ(load("# name: N\xFCrburg\n" + circle).settings().name, "N?rburg");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("a.csv:1: the name \"N?rburg\" is not UTF-8")));
    EXPECT_EQ(load(circle, "N\xFCrburg.csv").settings().name, "N?rburg");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("rename the file")));
}

/// The outer edge, and then the inner one, `lead` radians further on.
std::string edges(double lead = 0) {
    return rows_of([=](double a) {
        return std::vector{106 * std::cos(a), 106 * std::sin(a), 94 * std::cos(a + lead),
                           94 * std::sin(a + lead)};
    });
}

TEST_F(CircuitForms, TwoEdgesGiveTheRoadBetweenThem) {
    for (const std::string header :
         {"right_bound_x,right_bound_y,left_bound_x,left_bound_y\n",
          "X right (m),Y right (m),X left (m),Y left (m)\n", "outer_x,outer_y,inner_x,inner_y\n",
          "inner_x,inner_y,outer_x,outer_y\n"}) {
        expect_ring(load(header + edges()), 100, 6);
        EXPECT_THAT(warnings, IsEmpty()) << header;
    }
    expect_ring(load("left_x,left_y,right_x,right_y\n" + edges()), 100, 6);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("the left edge lies to the right")));
    expect_refusal("right_x,right_y,left_x,other\n" + edges(), "a.csv:1: left_y");
}

TEST_F(CircuitForms, EdgesThatWereSurveyedOneByOneArePairedAcrossTheRoad) {
    for (const double lead : {0.13, -0.4, 3.0}) expect_ring(load("xr,yr,xl,yl\n" + edges(lead)), 100, 6);
}

TEST_F(CircuitForms, AnEdgeMayStartOnTheFarStraight) {
    const auto edge = [](double angle, double out) {
        return std::vector{(300 + out) * std::cos(angle), (60 + out) * std::sin(angle)};
    };
    const Circuit circuit = load("xl,yl,xr,yr\n" + rows_of([&](double a) {
                                     const std::vector<double> left = edge(a + full_turn / 4, -5),
                                                               right = edge(a - full_turn / 4, 5);
                                     return std::vector{left[0], left[1], right[0], right[1]};
                                 }));
    EXPECT_NEAR(circuit.section_at(0).left.road, 5, 0.1);
    EXPECT_NEAR(circuit.section_at(0).center.z, -60, 0.1);
}

TEST_F(CircuitForms, TheHeightsOfTheEdgesGiveTheBanking) {
    const Circuit circuit = load("right_x,right_y,right_z,left_x,left_y,left_z\n" + rows_of([](double a) {
                                     return std::vector{106 * std::cos(a), 106 * std::sin(a), 13.,
                                                        94 * std::cos(a),  94 * std::sin(a),  10.};
                                 }));
    EXPECT_NEAR(circuit.section_at(50).point_at(-6).y, 13, 0.01);
    EXPECT_NEAR(circuit.section_at(50).point_at(6).y, 10, 0.01);
}

/// Latitude and longitude of a place on a circle, by the two radii of curvature of the WGS 84 ellipsoid.
std::vector<double> on_earth(double latitude, double longitude, double radius, double angle) {
    constexpr double equator = 6378137, e2 = 0.00669438;
    const double w = std::sqrt(1 - e2 * std::pow(std::sin(latitude * radians_per_degree), 2));
    const double meridian = equator * (1 - e2) / (w * w * w),
                 parallel = equator / w * std::cos(latitude * radians_per_degree);
    return {latitude + radius * std::sin(angle) / meridian / radians_per_degree,
            std::remainder(longitude + radius * std::cos(angle) / parallel / radians_per_degree, 360)};
}

TEST_F(CircuitForms, DegreesGiveTrueMetresAnywhereOnEarth) {
    for (const std::pair<double, double>& place :
         {std::pair{50.3, 6.9}, {0.0, 0.0}, {-37.8, -58.5}, {69.0, 180.0}}) {
        const Circuit circuit = load("Latitude,Longitude,Altitude,Width\n" + rows_of([&](double a) {
                                         std::vector<double> row =
                                             on_earth(place.first, place.second, 200, a);
                                         row.insert(row.end(), {620, 10});
                                         return row;
                                     }));
        EXPECT_THAT(warnings, IsEmpty());
        expect_ring(circuit, 200, 5);
        EXPECT_LT(circuit.section_at(0).forward.z, -0.999) << "it starts northward";
        EXPECT_NEAR(circuit.section_at(0).center.y, 620, 1e-3);
    }
}

TEST_F(CircuitForms, EdgesMayBeInDegrees) {
    expect_ring(load("right_lat,right_lon,left_lat,left_lon\n" + rows_of([](double a) {
                         const std::vector<double> outer = on_earth(45, 9, 207, a),
                                                   inner = on_earth(45, 9, 193, a);
                         return std::vector{outer[0], outer[1], inner[0], inner[1]};
                     })),
                200, 7);
}

TEST_F(CircuitForms, DegreesThatCannotBeReadAreRefusedWithTheCause) {
    const std::string rows = rows_of([](double a) {
        std::vector<double> row = on_earth(35, 137, 200, a);
        row.push_back(10);
        return row;
    });
    expect_refusal("lon,lat,width\n" + rows, "a.csv:2: lat: must be from -90 to 90");
    expect_refusal("y,x,width\n" + rows, "name the columns lat and lon");
    expect_refusal("lat,lon,speed\n" + rows, "width_m");
}

TEST_F(CircuitForms, EdgesMayRunOppositeWaysAndAnUnknownHeaderIsNamedInTheRefusal) {
    const std::string rows = rows_of([](double a) {
        return std::vector{95 * std::cos(a), 95 * std::sin(a), 105 * std::cos(a), -105 * std::sin(a)};
    });
    const Circuit circuit = load("x_left,y_left,x_right,y_right\n" + rows);
    EXPECT_NEAR(circuit.length(), full_turn * 100, 1);
    for (const CircuitSection& section : circuit.sections()) ASSERT_NEAR(section.left.road, 5, 0.1);
    expect_refusal("x1,y1,x2,y2\n" + rows, "is not understood");
}

}  // namespace
}  // namespace chicane::test
