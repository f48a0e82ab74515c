// `chicane new`, `measure` and `fit` from outside.

#include <numbers>

#include "support/drive.hpp"
#include "support/program.hpp"

namespace chicane::test {
namespace {

class TuningCommands : public ProgramTest {
protected:
    [[nodiscard]] double json_number(const std::string& key) const {
        return std::stod(out.substr(out.find('"' + key + "\": ") + key.size() + 4));
    }
};

TEST_F(TuningCommands, NewWritesASoundCarAndNeverOverAFile) {
    for (const std::string arguments : {"a.toml", "--electric --out a.toml"}) {
        std::filesystem::remove(scratch.folder / "a.toml");
        ASSERT_EQ(chicane("new " + arguments), 0) << err;
        ASSERT_EQ(chicane("measure a.toml"), 0) << err;
        EXPECT_CONTAINS(out, "0-100 km/h");
        EXPECT_EQ(out.find("Warning"), std::string::npos) << out;
        EXPECT_EQ(out.find("not reached"), std::string::npos) << out;
    }
    scratch.write("mine.toml", "mine");
    EXPECT_EQ(chicane("new mine.toml"), 2);
    EXPECT_EQ(file("mine.toml"), "mine");
    ASSERT_EQ(chicane("new --electric"), 0);
    EXPECT_EQ(out, file("a.toml"));
}

TEST_F(TuningCommands, MeasurePrintsNullAndWarningsAsJson) {
    scratch.write("slow.toml", "gearbox.geared_speed_kmh = 80\nbody.center_of_mass_height = 1.2");
    ASSERT_EQ(chicane("measure slow.toml --json"), 0) << err;
    EXPECT_CONTAINS(out, "\"zero_to_100_kmh_s\": null");
    EXPECT_CONTAINS(out, "\"id\": \"rolls_over\"");
    EXPECT_PERCENT(json_number("top_speed_kmh"), 80, 2);
    ASSERT_EQ(chicane("measure slow.toml"), 0);
    EXPECT_CONTAINS(out, "not reached");
    EXPECT_CONTAINS(out, "Warning: The car rolls over before it slides");
}

TEST_F(TuningCommands, TheReportStandsAloneAndKeepsNamesAsText) {
    const std::string car = "name = '<script>A & \"B\"</script>'";
    scratch.write("a.toml", car);
    ASSERT_EQ(chicane("measure a.toml kart --report r.html"), 0) << err;
    const std::string page = file("r.html");
    for (const char* part :
         {"&#60;script&#62;A &#38; &#34;B", "Kart", "<polyline class='car0", "<polyline class='car1"})
        EXPECT_CONTAINS(page, part);
    for (const char* part : {"<script", "src=", "href=", "url(", "nan,", "inf,"})
        EXPECT_EQ(page.find(part), std::string::npos) << part;

    EXPECT_EQ(chicane("measure a.toml --report a.toml"), 2);
    EXPECT_EQ(file("a.toml"), car);
    EXPECT_EQ(chicane("measure nothing.toml --report s.html"), 2);
    EXPECT_FALSE(std::filesystem::exists(scratch.folder / "s.html"));
}

TEST_F(TuningCommands, FitKeepsCommentsAndItsFileMeasuresAsAsked) {
    scratch.write("a.toml", "# my notes\n[engine]\npeak_power_kw = 100  # from the leaflet\n");
    ASSERT_EQ(chicane("fit a.toml --target zero_to_100_kmh_s=7 --lock body.mass,grip --out b.toml"), 0)
        << err;
    EXPECT_CONTAINS(out, "engine.peak_power_kw: 100 kW -> ");
    EXPECT_CONTAINS(err, "fitting:");
    EXPECT_CONTAINS(file("b.toml"), "# my notes");
    EXPECT_CONTAINS(file("b.toml"), "# from the leaflet");
    ASSERT_EQ(chicane("measure b.toml --json"), 0);
    EXPECT_PERCENT(json_number("zero_to_100_kmh_s"), 7, 2);
}

TEST_F(TuningCommands, ACarIsMeasuredSimulatedAndFittedOnTheWheelsOfItsModel) {
    // Four upright squares, 1 m high.
    std::string model;
    for (const int x : {-1, 1}) {
        for (const int z : {-2, 1}) {
            model += "o wheel" + std::to_string(model.size()) + "\n";
            for (const auto& [y, ahead] : {std::pair{0, 0}, {0, 1}, {1, 1}, {1, 0}})
                model += "v " + std::to_string(x) + " " + std::to_string(y) + " " +
                         std::to_string(z + ahead) + "\n";
            model += "f -4 -3 -2 -1\n";
        }
    }
    scratch.write("car.obj", model);
    scratch.write(
        "a.toml",
        "look.model = 'car.obj'\nengine.max_rpm = 6000\ngearbox = { ratios = [1], final_drive = 12 }");
    ASSERT_EQ(chicane("measure a.toml --json"), 0) << err;
    EXPECT_PERCENT(json_number("top_speed_kmh"), 6000.0 / 12 * 60 * std::numbers::pi / 1000, 2);

    scratch.write("s.toml",
                  "car = 'a.toml'\nduration = 30\nstart.gear = 1\ninput = [{ t = 0, throttle = 1 }]");
    const double top_speed = json_number("top_speed_kmh");
    ASSERT_EQ(chicane("sim s.toml"), 0) << err;
    EXPECT_PERCENT(std::stod(out.substr(out.find(':') + 1)), top_speed, 2);

    ASSERT_EQ(chicane("fit a.toml --target top_speed_kmh=120 --out a.toml"), 0) << err;
    EXPECT_EQ(file("a.toml").find("radius"), std::string::npos) << file("a.toml");
    ASSERT_EQ(chicane("measure a.toml --json"), 0) << err;
    EXPECT_PERCENT(json_number("top_speed_kmh"), 120, 2);
}

TEST_F(TuningCommands, ASavedCarKeepsItsPermissions) {
    namespace fs = std::filesystem;
    const fs::path car = scratch.write("a.toml", "name = 'A'");
    const fs::perms mine_alone = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(car, mine_alone);
    ASSERT_EQ(chicane("fit a.toml --target ride_front_hz=2 --out a.toml"), 0) << err;
    EXPECT_EQ(fs::status(car).permissions(), mine_alone);
}

TEST_F(TuningCommands, FitFailsWithTheNearestCarButSparesItsInput) {
    scratch.write("a.toml", "name = 'A'");
    EXPECT_EQ(chicane("fit a.toml --target ride_front_hz=50 --out b.toml --json"), 1);
    EXPECT_CONTAINS(err, "At the limit of the range: the front suspension.spring");
    const double nearest = json_number("ride_front_hz");
    ASSERT_EQ(chicane("measure b.toml --json"), 0);
    EXPECT_EQ(json_number("ride_front_hz"), nearest);

    EXPECT_EQ(chicane("fit a.toml --target ride_front_hz=50 --out a.toml"), 1);
    EXPECT_EQ(file("a.toml"), "name = 'A'");
    for (const std::string bad : {"lateral_g", "lateral_g=1,1", "speed=3", "lateral_g=1 --lock nothing",
                                  "lateral_g=1 --out no/b.toml"})
        EXPECT_EQ(chicane("fit a.toml --target " + bad), 2) << bad;
    EXPECT_EQ(chicane("fit a.toml --target 0-100=5.5"), 2);
    EXPECT_CONTAINS(err, "did you mean zero_to_100_kmh_s?");
}

}  // namespace
}  // namespace chicane::test
