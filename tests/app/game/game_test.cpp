#include <gtest/gtest.h>

#include <set>

#include "app/game/yard.hpp"
#include "chicane/car_file.hpp"
#include "control/picture_place.hpp"
#include "game/script.hpp"

namespace chicane::app {
namespace {

void play(Game& game, std::string_view keys) {
    for (Script script(keys); !script.finished();) game.advance(script.next_frame(), Script::frame_time);
}

float uprightness(const Game& game) {
    return rotate(game.car().pose.rotation, Vec3{0, 1, 0}).y;
}

TEST(Game, TheCarHoldsItsPlaceInThePictureAtFiftyMetresASecond) {
    for (const int rate : {24, 45, 144}) {
        Game game(yard(), {.area = "open", .sound = false});
        for (int i = 0; i < 300 && game.car().speed < 49; ++i) play(game, "w:0.1");
        std::vector<Vec3> on_screen, in_world;
        for (int frame = -rate; frame < rate; ++frame) {
            game.advance({.held = {.forward_trigger = 0.45f}}, 1.0 / rate);
            if (frame < 0) continue;
            on_screen.push_back(test::seen_from(game.view(), game.car().pose.position));
            in_world.push_back(convert<float>(game.car().pose.position));
        }
        EXPECT_NEAR(game.car().speed, 50, 1.5);
        EXPECT_LT(test::ripple(on_screen), 0.005) << rate;
        EXPECT_LT(test::ripple(in_world), 0.005) << rate;
    }
}

TEST(Game, TheChaseCameraShowsAllOfEachCarAndTheHorizon) {
    for (const std::string& name : builtin_car_names()) {
        const Game game(yard(), {.car = name, .area = "open", .sound = false});
        const Point origin = game.car().pose.position;
        EXPECT_TRUE(
            test::in_picture(game.view(), origin - Vec3{0, 0, game.model().settings().body.size->z / 2}))
            << name;
        EXPECT_TRUE(test::in_picture(game.view(), origin + Vec3{0, 200, 1000})) << name;
    }
}

TEST(Game, TheCameraKeepsOutOfTheWallAndComesBackAfterReversing) {
    Game game(yard(), {.sound = false});
    play(game, ":0.5");
    EXPECT_NEAR(game.view().pose.position.z, -3 + 0.3, 0.05);
    EXPECT_TRUE(test::in_picture(game.view(), game.car().center_of_mass));

    const auto ahead = [&] { return test::seen_from({game.car().pose}, game.view().pose.position).z; };
    play(game, "n:0.1 s:4");
    EXPECT_LT(game.car().speed, -7);
    EXPECT_GT(ahead(), 4);
    play(game, "w:5");
    EXPECT_LT(ahead(), -4);
}

TEST(Game, ACarOnItsRoofIsStoodUpWhereItIs) {
    Game game(yard(), {.area = "roof", .sound = false});
    play(game, ":2");
    ASSERT_LT(uprightness(game), -0.9);
    EXPECT_GT(game.view().pose.position.y, 0.3);
    play(game, "r:2");
    EXPECT_GT(uprightness(game), 0.999);
    EXPECT_LT(length(game.car().pose.position - Point{-100, 0, 0}), 0.3);
}

TEST(Game, RestartingPutsBackTheCarAndTheCones) {
    Game game(yard(), {.sound = false});
    const auto cone = [&] { return game.frame(16, 16).cones.at(0).position; };
    play(game, "w:4");
    EXPECT_GT(length(cone() - Point{0, 0, 20}), 2);
    play(game, "backspace:0.5");
    EXPECT_LT(length(cone() - Point{0, 0, 20}), 0.05);
    EXPECT_LT(length(game.car().pose.position), 0.5);
}

TEST(Game, ChangingCarGoesRoundThemAllInPlace) {
    Game game(yard(), {.car = "rally", .area = "open", .sound = false});
    std::set<std::string> names;
    for (std::size_t i = 0; i < builtin_car_names().size(); ++i) {
        const auto teleports = game.car().teleports;
        play(game, "v:0.5");
        EXPECT_NE(game.car().teleports, teleports);
        names.insert(game.model().settings().name);
    }
    EXPECT_EQ(names.size(), builtin_car_names().size());
    EXPECT_EQ(game.model().settings().name, "Rally");
    EXPECT_LT(length(game.car().pose.position - Point{100, 0, 0}), 3);
}

TEST(Game, AssistsGoOffInTwoStagesAndComeBack) {
    Game game(yard(), {.car = "hatchback", .sound = false});
    const auto assists = [&] { return game.model().settings().assists; };
    play(game, "t:0");
    EXPECT_EQ(assists().traction_control, 0);
    EXPECT_GT(assists().counter_steer, 0);
    play(game, "t:0");
    EXPECT_EQ(assists().counter_steer, 0);
    play(game, "t:0");
    EXPECT_GT(assists().traction_control, 0);
}

TEST(Game, TheNamedScriptsDoWhatTheySayOnTheProvingGround) {
    const Level level = proving_ground();
    for (const NamedScript& script : named_scripts()) {
        SCOPED_TRACE(script.name);
        Game game(level, {.car = std::string(script.car),
                          .area = std::string(script.area),
                          .assists = script.assists,
                          .sound = false});
        play(game, script.keys);
        const WheelSnapshot& rear = game.car().wheel[3];
        EXPECT_EQ(rear.hit.surface.id, (script.name == "gravel" ? surfaces::gravel : surfaces::asphalt).id);
        if (script.name == "drive") {
            EXPECT_GT(game.car().speed_kmh, 80);
        } else {
            EXPECT_GT(rear.skid, 0.5);
            EXPECT_FALSE(game.frame(16, 16).smoke->particles().empty());
        }
    }
}

TEST(Script, HoldsKeysAndGivesEachCommandOnce) {
    Script script("W+e:0.05 :0");
    for (int i = 0; i < 3; ++i) {
        const PlayerFrame frame = script.next_frame();
        EXPECT_TRUE(frame.held.forward);
        EXPECT_EQ(frame.commands, i == 0 ? std::vector{Command::shift_up} : std::vector<Command>{});
    }
    EXPECT_FALSE(script.next_frame().held.forward);
    EXPECT_TRUE(script.finished());
    for (const char* bad : {"w", "w:", "w:-1", "w:nan", "w:1s", "z:1", "w++a:1"})
        EXPECT_THROW(Script{bad}, Error) << bad;
}

}  // namespace
}  // namespace chicane::app
