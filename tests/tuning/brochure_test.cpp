#include "vehicle/settings/brochure.hpp"

#include <random>

#include "chicane/car_file.hpp"
#include "chicane/car_writer.hpp"
#include "chicane/measure.hpp"
#include "chicane/settings_by_key.hpp"
#include "chicane/vector_math.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

CarSettings complete(const std::string& text) {
    return CarModel(parse_car(text, "car.toml")).settings();
}

struct Peaks {
    double torque = 0, torque_rpm = 0, kw = 0, kw_rpm = 0;
};

Peaks peaks_of(const std::vector<TorquePoint>& curve) {
    Peaks peaks;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        for (int step = 0; step <= 20; ++step) {
            const double rpm = std::lerp(curve[i - 1].rpm, curve[i].rpm, step / 20.0),
                         torque = std::lerp(curve[i - 1].torque, curve[i].torque, step / 20.0),
                         kw = torque * rpm / rpm_per_spin / 1000;
            if (torque > peaks.torque) std::tie(peaks.torque, peaks.torque_rpm) = std::pair(torque, rpm);
            if (kw > peaks.kw) std::tie(peaks.kw, peaks.kw_rpm) = std::pair(kw, rpm);
        }
    }
    return peaks;
}

TEST(Brochure, TheCurveHasThePeaksAtTheirRpm) {
    const Peaks peaks = peaks_of(complete("engine = { peak_power_hp = 200, peak_power_rpm = 7000, "
                                          "peak_torque_lbft = 170, peak_torque_rpm = 4000 }")
                                     .engine.torque);
    EXPECT_PERCENT(peaks.kw, 149.14, 0.3);
    EXPECT_PERCENT(peaks.kw_rpm, 7000, 3);
    EXPECT_PERCENT(peaks.torque, 230.49, 0.01);
    EXPECT_PERCENT(peaks.torque_rpm, 4000, 0.01);
    EXPECT_PERCENT(peaks_of(complete("engine.peak_power_ps = 136").engine.torque).kw, 100, 0.5);
}

TEST(Brochure, AnyEngineOrMotorKeepsItsPeaksWhateverIsLeftOut) {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same cars each time.
    const auto between = [&](float low, float high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int i = 0; i < 500; ++i) {
        const float rpm = between(1800, 15000), torque = between(10, 2500), left = between(0.7f, 0.98f),
                    kw = left * torque * rpm / rpm_per_spin / 1000;
        CarSettings car;
        EngineSettings& engine = car.engine;
        if (i % 5 != 0) engine.peak_power_kw = kw;
        if (i % 5 != 1) engine.peak_torque = torque;
        if (i % 2 == 0) engine.peak_power_rpm = {rpm, rpm * between(1, 1.3f)};
        if (i % 3 == 0) engine.peak_torque_rpm = {between(0.25f, 0.5f) * rpm, between(0.5f, left) * rpm};
        if (i % 7 == 0) engine.idle_rpm = 0;
        const CarSettings raw = CarModel(car).settings();
        const Peaks peaks = peaks_of(raw.engine.torque);
        EXPECT_PERCENT(peaks.kw, engine.peak_power_kw.value_or(peaks.kw), 1) << i;
        EXPECT_PERCENT(peaks.torque, engine.peak_torque.value_or(peaks.torque), 0.1) << i;
        EXPECT_TRUE(same_settings(CarModel(raw).settings(), raw)) << i;
    }
}

TEST(Brochure, ATyreSizeIsReadAsOnTheSidewall) {
    const auto wheel = [](const std::string& size) {
        return complete("axle = [{ tyre.size = '" + size + "' }, {}]").axles[1].wheel;
    };
    for (const char* size : {"205/45R17", "205/45 ZR 17", "P205/45r17 84W", "205/45-17", " 205 / 45 R17 ",
                             "205/45R17,88W", "205.45.17", "LT205/45R17 121/118R 10PR"}) {
        EXPECT_PERCENT(*wheel(size).radius, 17 * 0.0254 / 2 + 0.45 * 0.205, 0.001) << size;
        EXPECT_PERCENT(*wheel(size).width, 0.205, 0.001) << size;
    }
    EXPECT_PERCENT(*wheel("315/80R22.5").radius, 22.5 * 0.0254 / 2 + 0.8 * 0.315, 0.001);
    for (const char* size : {"205R17", "33x12.50R15", "big", "205/45"})
        EXPECT_CONTAINS(refusal([&] { wheel(size); }), "car.toml:1: axle[0].tyre.size: must be like");
    EXPECT_CONTAINS(refusal([&] { wheel("225/45R18 91Y, 255/40R18"); }), "must be one size");
}

TEST(Brochure, ItsOwnWordsAreUnderstood) {
    EXPECT_EQ(complete("gearbox.drive = 'FWD'").axles[0].drive_share, 1);
    EXPECT_EQ(complete("gearbox.drive = 'RWD'").axles[1].drive_share, 1);
    for (const std::string word : {"AWD", "4WD", "4x4"})
        EXPECT_EQ(parse_car("gearbox.drive = '" + word + "'", "car.toml").gearbox.drive, DriveLayout::all);
    EXPECT_EQ(complete("axle = [{ tyre.class = 'All-season' }, {}]").axles[0].tyre.tyre_class,
              TyreClass::touring);
}

// The figures of a Hyundai Ioniq 5 AWD, whose maker gives no rpm.
TEST(Brochure, AMotorWithNoLimiterGivenReachesItsRealTopSpeed) {
    const CarSettings car = complete(R"(body.mass = 2175
        engine = { idle_rpm = 0, peak_power_kw = 239, peak_torque = 605 }
        gearbox = { drive = "all", final_drive = 10.65 }
        axle = [{ tyre.size = "235/55R19" }, {}])");
    EXPECT_PERCENT(*measure(CarModel(car)).top_speed_kmh, 185, 10);
}

TEST(Brochure, GripRisesWithTheClassAndAGivenValueWins) {
    float last = 0;
    for (const std::string name :
         {"all-terrain", "Economy", "touring", "sport", "performance", "semi_slick", "slick"}) {
        const float grip =
            *complete("axle = [{ tyre.class = '" + name + "' }, {}]").axles[1].tyre.sideways_grip;
        EXPECT_GT(grip, last) << name;
        last = grip;
    }
    const CarSettings mixed =
        complete("axle = [{ tyre = { class = 'sport', grip = 0.5 } }, { tyre.class = 'slick' }]");
    EXPECT_EQ(mixed.axles[0].tyre.grip, 0.5f);
    EXPECT_EQ(mixed.axles[1].tyre.sideways_grip, last);
}

TEST(Brochure, TheCarStandsAndRidesAsItsFiguresSay) {
    Drive drive;
    drive.car =
        parse_car(R"(body = { mass = 925, driver_mass = 75, wheelbase = 2.4, front_weight_share = 0.6 }
        aero = { drag_coefficient = 0.3, frontal_area = 2 }
        gearbox = { drive = "front", geared_speed_kmh = 150 }
        axle = [{ suspension = { ride_frequency_hz = 1.2, damping_ratio = 0.3 } }, {}])",
                  "car.toml");
    const CarSnapshot rest = drive.run(2).back();
    EXPECT_PERCENT(rest.wheel[0].hit.load, 300 * paper::g, 0.1);
    EXPECT_PERCENT(rest.wheel[3].hit.load, 200 * paper::g, 0.1);
    EXPECT_PERCENT(rest.wheel[0].pose.position.z - rest.wheel[2].pose.position.z, 2.4, 0.1);

    const CarModel model(drive.car);
    const double swing = 2 * pi * 1.2;
    EXPECT_PERCENT(*model.corner(0).suspension.spring, 300 * swing * swing, 0.1);
    EXPECT_PERCENT(*model.corner(2).suspension.spring, 200 * swing * swing, 0.1);
    EXPECT_PERCENT(*model.corner(2).suspension.bump_damper, 0.3 * 2 * 200 * swing, 0.1);
    EXPECT_PERCENT(*model.settings().aero.drag_area, 0.6, 0.01);
    EXPECT_EQ(model.corner(0).drive_share, 1);
    EXPECT_EQ(model.corner(2).drive_share, 0);
    EXPECT_PERCENT(*measure(model).top_speed_kmh, 150, 2);
    EXPECT_TRUE(same_settings(CarModel(model.settings()).settings(), model.settings()));
}

TEST(Brochure, ContradictionsAreRefusedByLineAndKey) {
    const std::pair<std::string, std::string> cases[] = {
        {"[engine]\ntorque = [[1000, 100]]\npeak_power_kw = 90",
         ":3: engine.peak_power_kw: stands in place of torque"},
        {"body.wheelbase = 2\naxle = [{ position = 1 }, {}]",
         ":1: body.wheelbase: stands in place of an axle's position"},
        {"body.wheelbase = 2\n[[axle]]", ":1: body.wheelbase: needs two axles"},
        {"body.front_weight_share = 53", ":1: body.front_weight_share: must be from 0.05 to 0.95"},
        {"[engine]\npeak_power_kw = 100\npeak_power_hp = 134",
         ":3: engine.peak_power_hp: give the power in one unit"},
        {"[engine]\npeak_power_kw = 155\npeak_power_rpm = 6000\npeak_torque = 201",
         ":3: engine.peak_power_rpm: 155 kW at 6000 rpm takes 247 N m"},
        {"[engine]\npeak_power_kw = 50\npeak_torque = 300\npeak_torque_rpm = 4000",
         ":4: engine.peak_torque_rpm: 300 N m at 4000 rpm is 126 kW"},
        {"gearbox.ratios = [3.46, 2.05, 1.3, 0.9, 0.91, 0.76]",
         ":1: gearbox.ratios: must fall from first gear to top gear. For a gearbox with two final drives"},
        {"engine.peak_power_rpm = 6000", ":1: engine.peak_power_rpm: needs peak_power_kw"},
    };
    for (const auto& [text, message] : cases)
        EXPECT_CONTAINS(refusal([&text = text] { complete(text); }), "car.toml" + message);
}

TEST(Brochure, AnEditedValueDisplacesItsRival) {
    const CarSettings before =
        parse_car("body.wheelbase = 3\naxle = [{}, {}]\naero.drag_area = 1", "car.toml");
    CarSettings edited = before;
    edited.axles[0].position = 2;
    edited.aero.drag_coefficient = 0.3f;
    detail::settle_rivals(edited, before);
    EXPECT_FALSE(edited.body.wheelbase || edited.aero.drag_area);
    EXPECT_EQ(CarModel(edited).hub(0).z, 2);
    EXPECT_EQ(CarModel(edited).hub(2).z, -1.5);
}

TEST(Brochure, ItsGearboxDefaultsGiveWayToWrittenValuesAndSurviveSaving) {
    const std::string motor = "engine = { idle_rpm = 0, peak_power_kw = 100 }\n";
    EXPECT_EQ(complete(motor).gearbox.efficiency, 0.97f);
    EXPECT_EQ(complete(motor + "gearbox.efficiency = 0.9").gearbox.efficiency, 0.9f);
    for (const CarSettings& car :
         {complete(motor), CarSettings{.engine = {.idle_rpm = 0, .peak_power_kw = 100}}}) {
        for (const std::string& original : {motor, std::string()})
            EXPECT_TRUE(same_settings(parse_car(format_car(car, original), "car.toml"), car));
    }
}

// The sources are in docs/validation.md.
TEST(Brochure, RealCarsComeWithinATenthOfTheirRoadTests) {
    struct Real {
        std::string file;
        std::optional<float> Measurements::* start;
        double seconds, feet_from_60_mph, lateral_g;
    };
    constexpr auto to_100 = &Measurements::zero_to_100_kmh_s, to_60 = &Measurements::zero_to_60_mph_s;
    for (const Real& real : {Real{"mx5", to_100, 7.3, 111, 0.88}, Real{"m3", to_100, 3.9, 102, 1.03},
                             Real{"gti", to_60, 6.2, 108, 0.94}, Real{"civic", to_60, 6.9, 119, 0.83}}) {
        const Measurements got =
            measure(CarModel(read_car_file(CHICANE_CARS "/real/" + real.file + ".toml")));
        EXPECT_PERCENT(*(got.*real.start), real.seconds, 10) << real.file;
        EXPECT_PERCENT(*got.stop_60_mph_m, 0.3048 * real.feet_from_60_mph, 10) << real.file;
        EXPECT_PERCENT(*got.lateral_g, real.lateral_g, 10) << real.file;
    }
}

}  // namespace
}  // namespace chicane::test
