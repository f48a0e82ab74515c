#include <gtest/gtest.h>

#include <algorithm>

#include "chicane/car_file.hpp"
#include "chicane/car_writer.hpp"
#include "chicane/settings_by_key.hpp"
#include "support/scratch.hpp"

namespace chicane {
namespace {

using Floats = std::vector<float>;

std::string with(const std::string& text, const std::string& key, const SettingValue& value) {
    CarSettings car = parse_car(text, "car.toml");
    set_setting(car, key, value);
    return format_car(car, text);
}

TEST(SettingsByKey, ReachEveryKindAndRefuseTheWrongOne) {
    CarSettings car;
    set_setting(car, "axle[0].tyre.grip", Floats{1.5f});
    set_setting(car, "engine.torque", Floats{1000, 100, 6000, 200});
    set_setting(car, "gearbox.mode", std::string("manual"));
    EXPECT_EQ(car.axles.at(0).tyre.grip, 1.5f);
    EXPECT_EQ(car.engine.torque.at(1).torque, 200);
    EXPECT_EQ(car.gearbox.mode, GearboxMode::manual);
    EXPECT_EQ(get_setting(car, "body.mass").value, SettingValue(Floats{1300}));

    const CarSettings before = car;
    EXPECT_THROW(set_setting(car, "axle[1].gripp", Floats{1}), SettingError);
    EXPECT_THROW(set_setting(car, "axle[2].track", Floats{1}), SettingError);
    EXPECT_THROW(set_setting(car, "body.mass", {}), SettingError);
    EXPECT_THROW(set_setting(car, "body.size", Floats{1, 2}), SettingError);
    EXPECT_THROW(set_setting(car, "engine.torque", Floats{1, 2, 3}), SettingError);
    EXPECT_THROW(set_setting(car, "gearbox.mode", std::string("sequential")), SettingError);
    EXPECT_TRUE(same_settings(car, before));
}

TEST(CarWriter, FreshAndUnchangedFilesReadBackExactly) {
    for (const std::string& name : builtin_car_names()) {
        const CarSettings car = load_car(name);
        EXPECT_EQ(format_car(car, load_car_text(name)), load_car_text(name));
        EXPECT_TRUE(same_settings(parse_car(format_car(car), name), car)) << name;
    }
    CarSettings car;
    car.name = "\"Ёж\" \\ # 1\n";
    car.axles.resize(2);
    car.axles[1].wheel.radius = 0.3f;
    car.engine.max_rpm = 7000;
    EXPECT_EQ(format_car(car),
              "format = 1\nname = \"\\\"Ёж\\\" \\\\ # 1\\n\"\n\n[[axle]]\n\n[[axle]]\nwheel.radius = 0.3\n\n"
              "[engine]\nmax_rpm = 7000\n");
}

TEST(CarWriter, ChangesOnlyTheValue) {
    EXPECT_EQ(with("\xEF\xBB\xBF[Body] # é\r\n  Mass=1_200.0   # kg\r\n", "body.mass", Floats{950.5f}),
              "\xEF\xBB\xBF[Body] # é\r\n  Mass=950.5   # kg\r\n");
    EXPECT_EQ(with("assists.abs = true", "assists.abs", Floats{0}), "assists.abs = false");
    EXPECT_EQ(with("gearbox.ratios = [\n 3.50, # low\n 2.0,\n]\n", "gearbox.ratios", Floats{3.5f, 1.9f}),
              "gearbox.ratios = [\n 3.50, # low\n 1.9,\n]\n");
}

TEST(CarWriter, AddsAKeyInTheStyleOfItsNeighbours) {
    const Floats width{0.2f};
    EXPECT_EQ(with("[[axle]]\nwheel = { radius = 0.3 } # r\n[[axle]]\n", "axle[0].wheel.width", width),
              "[[axle]]\nwheel = { radius = 0.3, width = 0.2 } # r\n[[axle]]\n");
    EXPECT_EQ(with("[[axle]]\r\n\tWheel.radius = 0.3 # r\r\ntrack = 2\r\n", "axle[0].wheel.width", width),
              "[[axle]]\r\n\tWheel.radius = 0.3 # r\r\n\tWheel.width = 0.2\r\ntrack = 2\r\n");
    EXPECT_EQ(with("[[axle]]\n[[axle]]\n[axle.wheel]\n", "axle[1].wheel.width", width),
              "[[axle]]\n[[axle]]\n[axle.wheel]\nwidth = 0.2\n");
    EXPECT_EQ(with("name = 'x' # last", "aero.drag_area", width),
              "name = 'x' # last\n\n[aero]\ndrag_area = 0.2");
    EXPECT_EQ(with("gearbox.ratios = [\n 3, # a\n 2 # b\n]", "gearbox.ratios", Floats{3, 2, 1}),
              "gearbox.ratios = [\n 3, # a\n 2, # b\n 1\n]");
}

TEST(CarWriter, RemovesAKeyAndKeepsItsComments) {
    EXPECT_EQ(with("[aero]\ndrag_area = 1 # measured\nbalance = 0.4\n", "aero.drag_area", {}),
              "[aero]\n# measured\nbalance = 0.4\n");
    EXPECT_EQ(with("[[axle]]\ntyre = { grip = 1 }\ntrack = 2\n", "axle[0].tyre.grip", {}),
              "[[axle]]\ntrack = 2\n");
    EXPECT_EQ(with("name = 'x'\ngearbox.ratios = [ # six\n 3, 2]\n", "gearbox.ratios", {}),
              "name = 'x'\n# six\n");
}

TEST(CarWriter, AnyCarCanBeWrittenOverAnyFile) {
    std::vector<std::string> texts{
        "# 1\naxle = [ # 2\n  { position = 1.2, tyre = { grip = 1 } }, # 3\n  { position = -1.2 } # 4\n]\n",
        "name = \"\"\"a # \"b\"\n[c]\"\"\"\" # 1\r\n'Body' . \"center of mass\" = [ 0 , 0.5 , 0 ] # 2\r\n"
        "[[ Axle ]] # 3\r\n[Axle.tyre]\r\ngrip = 1 # 4\r\n[[ Axle ]]\r\n[engine]\r\n"
        "torque = [ # 5\r\n[1000, # 6\r\n100],\r\n[6000, 200]]\r\n[Axle.wheel] # 7\r\nradius = 0.3",
        "engine = { torque = [[1000, 100] # 1\n , [5000, 200]], idle_rpm = 800 } # 2\n[[axle]]\n"};
    std::vector<CarSettings> cars;
    for (const std::string& name : builtin_car_names()) texts.push_back(load_car_text(name));
    cars.reserve(texts.size() + 1);
    for (const std::string& text : texts) cars.push_back(parse_car(text, "car.toml"));
    cars.emplace_back();
    for (const std::string& text : texts) {
        for (const CarSettings& car : cars) {
            const std::string rewritten = format_car(car, text);
            EXPECT_TRUE(same_settings(parse_car(rewritten, "car.toml"), car)) << rewritten;
            const bool name_has_hash = text.starts_with("name") && car.name.find('#') == std::string::npos;
            EXPECT_GE(std::ranges::count(rewritten, '#'),
                      std::ranges::count(text, '#') - (name_has_hash ? 1 : 0))
                << rewritten;
        }
    }
}

TEST(CarWriter, NamedFilesStayWhereTheyAre) {
    const test::Scratch scratch;
    const std::string text = "sound.skid = './skid.wav'\n";
    const auto path = scratch.write("car.toml", text);
    const CarSettings car = read_car_file(path);
    write_car_file(path, car, text);
    EXPECT_EQ(test::text_of(path), text);
    std::filesystem::create_directory(scratch.folder / "below");
    write_car_file(scratch.folder / "below/car.toml", car, text);
    EXPECT_EQ(test::text_of(scratch.folder / "below/car.toml"), "sound.skid = \"../skid.wav\"\n");
}

TEST(CarWriter, ARefusedCarLeavesTheFileAlone) {
    const test::Scratch scratch;
    const auto path = scratch.write("car.toml", "name = 'Mine'\n");
    CarSettings car;
    car.body.mass = -1;
    EXPECT_THROW(write_car_file(path, car), SettingError);
    EXPECT_EQ(test::text_of(path), "name = 'Mine'\n");
    EXPECT_EQ(scratch.file_count(), 1);
}

}  // namespace
}  // namespace chicane
