// `chicane sim` from outside.

#include <map>

#include "support/drive.hpp"
#include "support/program.hpp"
#include "tools/scenario_run.hpp"

namespace chicane::test {
namespace {

class SimCommand : public ProgramTest {
protected:
    int sim(const std::string& arguments, const std::string& before = "") {
        return chicane("sim " + arguments, before);
    }

    std::filesystem::path scenario = scratch.write("run.toml", R"(car = "rally"
        duration = 2
        start = { heading_deg = 30, speed = 10, gear = 2 }
        ground = { slope_deg = 5 }
        input = [{ t = 0, throttle = 1 }, { t = 1, throttle = 0, steer = 0.2 }])");
};

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

TEST_F(SimCommand, WritesTelemetryThatReadsBackExactly) {
    ASSERT_EQ(sim("run.toml --csv t.csv"), 0) << err;
    const std::vector<std::string> lines = split(text_of(scratch.folder / "t.csv"), '\n'),
                                   names = split(lines.at(0), ',');
    ASSERT_EQ(lines.size(), 1 + 1 + 120u);
    const auto row = [&](std::size_t index) {
        std::map<std::string, double> values;
        const std::vector<std::string> cells = split(lines[index], ',');
        for (std::size_t i = 0; i < names.size(); ++i) values[names[i]] = std::stod(cells.at(i));
        return values;
    };
    auto first = row(1), last = row(121);
    const double slope = 5 * radians_per_degree, heading = 30 * radians_per_degree;
    EXPECT_NEAR(first["heading_deg"], std::atan(std::tan(heading) / std::cos(slope)) / radians_per_degree,
                1e-3);
    EXPECT_NEAR(first["pitch_deg"], std::asin(std::sin(slope) * std::cos(heading)) / radians_per_degree,
                1e-3);
    EXPECT_NEAR(first["roll_deg"], -2.5, 0.01);
    EXPECT_GT(last["w0_steer_deg"], 0);
    EXPECT_LT(last["yaw_rate"], 0);

    ScenarioRun run(read_scenario_file(scenario));
    while (!run.finished()) run.step();
    EXPECT_EQ(last["t"], 2);
    EXPECT_EQ(last["z"], run.snapshot().center_of_mass.z);
    EXPECT_EQ(static_cast<float>(last["w3_spin"]), run.snapshot().wheel[3].spin);
    EXPECT_EQ(std::stoull(split(out, '\n').back().substr(6), nullptr, 16), run.state_hash());
}

TEST_F(SimCommand, PathAndRollbackChangeNothing) {
    ASSERT_EQ(sim("run.toml"), 0);
    const std::string plain = out;
    ASSERT_EQ(sim("run.toml --simd Scalar --rollback 5"), 0);
    EXPECT_EQ(out, plain);
}

TEST_F(SimCommand, BadInputIsStatus2WithOneMessageAndNoFile) {
    scratch.write("bad.toml", "duraton = 3");
    EXPECT_EQ(sim("bad.toml --csv t.csv"), 2);
    EXPECT_EQ(err, "chicane: bad.toml:1: duraton: unknown key; did you mean duration?\n");
    EXPECT_EQ(sim("missing.toml"), 2);
    EXPECT_CONTAINS(err, "missing.toml");
    EXPECT_EQ(sim(std::string("run.toml --csv t.csv --simd ") + (is_available(Simd::neon) ? "avx2" : "neon")),
              2);
    EXPECT_EQ(sim("run.toml --cvs t.csv"), 2);
    EXPECT_FALSE(std::filesystem::exists(scratch.folder / "t.csv"));
}

TEST_F(SimCommand, AWriteThatFailsIsReportedAndKeepsTheOldFile) {
    const std::string old = "t,x,y,z,vx,vy,vz,speed,old";
    scratch.write("t.csv", old);
    EXPECT_EQ(sim("run.toml --csv t.csv", "trap '' XFSZ; ulimit -f 8;"), 1);
    EXPECT_CONTAINS(err, "t.csv: cannot be written");
    EXPECT_EQ(text_of(scratch.folder / "t.csv"), old);
    EXPECT_EQ(scratch.file_count(), 4);

    EXPECT_EQ(sim("run.toml --csv /dev/full"), 1);
    EXPECT_CONTAINS(err, "No space left");
}

}  // namespace
}  // namespace chicane::test
