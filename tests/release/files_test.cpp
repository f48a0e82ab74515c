// Files that release 0.1.0 stored or read. A simulation may differ from the release's in its last bits, so
// what is simulated has a tolerance; what is only read has next to none.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <map>

#include "chicane/builtin_host.hpp"
#include "chicane/car_file.hpp"
#include "chicane/circuit_file.hpp"
#include "chicane/jolt_host.hpp"
#include "chicane/jolt_world.hpp"
#include "chicane/recording_file.hpp"
#include "release/stored.hpp"
#include "support/scratch.hpp"

namespace chicane::test {
namespace {

using Json = nlohmann::json;

constexpr float dt = 1.0f / 60;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::map<std::string, double> last_row_of(const std::filesystem::path& csv) {
    const std::vector<std::string> lines = split(text_of(csv), '\n');
    const std::vector<std::string> names = split(lines.at(0), ','), values = split(lines.back(), ',');
    std::map<std::string, double> row;
    for (std::size_t i = 0; i < names.size(); ++i) row[names[i]] = std::stod(values.at(i));
    return row;
}

struct Release : testing::Test {
    /// What the program prints, when run among the stored files.
    std::string output_of(const std::string& arguments) {
        const std::filesystem::path out = scratch.folder / "out";
        const std::string command =
            "cd '" + stored.string() + "'; '" CHICANE_PROGRAM "' " + arguments + " >'" + out.string() + "'";
        status = std::system(command.c_str());
        status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        return text_of(out);
    }

    Scratch scratch;
    int status = 0;
};

TEST_F(Release, EveryCommandAndFlagIsStillThere) {
    const std::vector<std::string> lines = split(text_of(stored / "commands.txt"), '\n');
    ASSERT_EQ(lines.size(), 12);
    for (const std::string& line : lines) {
        const std::vector<std::string> words = split(line, ' ');
        const std::string help = output_of(words[0] + " --help");
        EXPECT_THAT(help, testing::HasSubstr("chicane " + words[0] + " ["));
        for (const std::string& flag : std::span(words).subspan(1))
            EXPECT_THAT(help, testing::ContainsRegex(flag + "[^a-z-]")) << words[0];
    }
}

TEST_F(Release, ACarFileHandlesAsItDid) {
    for (const std::string car : {"new", "rally", "truck"}) {
        const Json then = Json::parse(text_of(stored / (car + ".json")));
        const Json now = Json::parse(output_of("measure --json " + car + ".toml"));
        EXPECT_EQ(now.at("name"), then.at("name"));
        for (const auto& [key, figure] : then.items()) {
            if (!figure.is_number()) continue;
            // These two are small differences between large numbers.
            const double slack = key == "steer_overshoot_percent" ? 1
                                 : key == "understeer_deg_per_g"  ? 0.05
                                                                  : 0;
            EXPECT_NEAR(now.at(key), figure, 0.02 * std::abs(figure.get<double>()) + slack)
                << car << " " << key;
        }
    }
}

TEST_F(Release, AScenarioEndsAsItDidAndKeepsItsColumns) {
    for (const std::string host : {"builtin", "jolt"}) {
        SCOPED_TRACE(host);
        const std::filesystem::path csv = scratch.folder / (host + ".csv");
        output_of("sim " + host + ".scenario.toml --csv '" + csv.string() + "'");
        ASSERT_EQ(status, 0);
        std::map<std::string, double> then = last_row_of(stored / (host + ".last_row.csv")),
                                      now = last_row_of(csv);
        for (const auto& [column, value] : then) {
            ASSERT_TRUE(now.contains(column)) << column;
            const double slack = column.ends_with("torque")       ? 10
                                 : column.ends_with("slip_ratio") ? 0.005
                                                                  : 0.1;
            EXPECT_NEAR(now[column], value, 0.03 * std::abs(value) + slack) << column;
        }
    }
}

TEST_F(Release, ACircuitFileBuildsTheSameRoad) {
    const Circuit park = load_circuit((stored / "park.csv").string());
    EXPECT_EQ(park.settings().name, "Park");
    EXPECT_EQ(park.settings().surface.id, surfaces::gravel.id);
    EXPECT_NEAR(park.length(), 965.044, 0.1);
    const CircuitSection bend = park.section_at(250);
    EXPECT_LT(length(bend.center - Point{242.499, 1.351, -23.854}), 0.05);
    EXPECT_NEAR(bend.tilt, -0.0465, 0.001);
    EXPECT_NEAR(bend.left.road, 6.468, 0.01);
    EXPECT_NEAR(bend.right.road, 6, 0.01);
}

TEST_F(Release, ARecordingShowsItsDriveAndItsInputsStillDriveIt) {
    const Recording drive = read_recording_file(stored / "drive.chicane");
    EXPECT_EQ(drive.model_at(0, 0).settings().name, "Rally");
    expect_as(drive.car_at(0, 2), {{3, -0.003, -12.626}, 13.214f, 1});
    expect_as(drive.car_at(0, 4), {{7.789, 0.003, 22.016}, 14.576f, 2});

    // Only the release itself promises the same bits.
    const Json verdict = Json::parse(output_of("replay --json drive.chicane"));
    EXPECT_EQ(status, verdict.at("exact") ? 0 : 1);
    EXPECT_NEAR(verdict.at("duration_s"), 4.1, 1e-3);
    EXPECT_LT(verdict.at("drift_m"), 1) << "after 50 m";
}

struct ReleasedBytes : testing::Test {
    static std::vector<std::byte> bytes_of(const char* name) {
        const std::string text = text_of(stored / name);
        const auto bytes = std::as_bytes(std::span(text));
        return {bytes.begin(), bytes.end()};
    }

    const CarModel rally{read_car_file(stored / "rally.toml")}, truck{read_car_file(stored / "truck.toml")};
    const Seen rally_saved{{-15.342, -0.003, 28.666}, 17.185f, 2};
    const Seen rally_a_second_on{{-28.777, -0.003, 42.333}, 21.047f, 2};
};

TEST_F(ReleasedBytes, ACarGoesOnWithItsControls) {
    BuiltinHost host;
    const CarId car = host.add(rally);
    host.restore(car, bytes_of("car.saved"));
    expect_as(host.snapshot(car), rally_saved);
    EXPECT_NEAR(host.snapshot(car).engine_rpm, 5148.8, 0.1);
    for (int step = 0; step < 60; ++step) host.step(dt);
    expect_as(host.snapshot(car), rally_a_second_on, 0.2);
}

TEST_F(ReleasedBytes, AWorldGoesOn) {
    BuiltinHost host;
    const CarId first = host.add(rally), second = host.add(truck);
    host.restore(bytes_of("world.saved"));
    expect_as(host.snapshot(first), rally_saved);
    expect_as(host.snapshot(second), {{22.228, 0, 18.403}, 8.149f, 5});
    for (int step = 0; step < 60; ++step) host.step(dt);
    expect_as(host.snapshot(first), rally_a_second_on, 0.2);
    expect_as(host.snapshot(second), {{24.408, 0, 26.986}, 9.343f, 6}, 0.2);
}

TEST_F(ReleasedBytes, AJoltWorldGoesOnAndItsParkedCarStays) {
    JoltWorld world;
    world.add_plane();
    JoltHost host(world.physics(), {.layer = JoltWorld::moving_layer});
    const CarId driving = host.add(rally), parked = host.add(truck, {.pose = {.position = {50, 0, 0}}});
    host.restore(bytes_of("jolt_world.saved"));
    expect_as(host.snapshot(driving), {{-15.395, -0.003, 28.623}, 17.185f, 2});
    for (int step = 0; step < 60; ++step) {
        host.before_update(dt);
        world.update(dt);
        host.after_update();
    }
    expect_as(host.snapshot(driving), {{-28.878, -0.003, 42.238}, 21.043f, 2}, 0.2);
    expect_as(host.snapshot(parked), {{20, 0, 0}, 0, 1}, 0.005);
}

}  // namespace
}  // namespace chicane::test
