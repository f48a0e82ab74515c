#include <gtest/gtest.h>

#include "app/drive/yard.hpp"
#include "drive/recorded_levels.hpp"
#include "level/carousel.hpp"

namespace chicane::app {
namespace {

TEST(FreeDrive, ReplaysExactlyWithConesResetsAndOtherCars) {
    Drive drive(yard(), {.sound = false});
    const auto play = [&](std::vector<Command> commands, int frames) {
        PlayerFrame player{.held = {.forward = true}, .commands = std::move(commands)};
        for (int frame = 0; frame < frames; ++frame) {
            drive.advance(player, 1.0 / 50);
            player.commands.clear();
        }
    };
    play({}, 200);
    const double cone_struck = drive.recording().duration();
    for (const Command command :
         {Command::next_assists, Command::stand_upright, Command::next_car, Command::restart})
        play({command}, 30);

    const Recording& recording = drive.recording();
    EXPECT_GT(recording.props_at(cone_struck - 0.1).at(0).position.z, 22);
    EXPECT_NEAR(recording.props_at(recording.duration()).at(0).position.z, 20, 0.01);
    EXPECT_EQ(recording.model_at(0, recording.duration()).settings().name, drive.model().settings().name);

    Replay replay(recording, [](const RecordingSetup& setup) {
        return std::make_unique<LevelWorld>(yard(), setup.cars[0].model, setup.cars[0].start);
    });
    replay.seek(recording.duration());
    EXPECT_NEAR(replay.time(), 6.4, 0.01);
    EXPECT_FALSE(replay.first_difference());
}

TEST(FreeDrive, ARecordingAtAnotherRateReplaysAtThatRate) {
    const CarModel model;
    LevelWorld world(yard(), model, {});
    Recording recording({.world = "yard", .cars = {{"", model, {}}}, .step = 1.0f / 120}, world);
    const std::array controls{Controls{.throttle = 1}};
    for (int step = 0; step < 240; ++step) {
        world.step(controls, 1.0f / 120);
        recording.add_step(controls, world);
    }
    Replay replay(recording,
                  [&](const RecordingSetup&) { return std::make_unique<LevelWorld>(yard(), model, Pose{}); });
    replay.seek(2);
    EXPECT_GT(replay.world().snapshot(0).speed, 3);
    EXPECT_FALSE(replay.first_difference());
}

TEST(FreeDrive, ARecordingInACrowdNamesItsLevel) {
    const RecordingSetup setup{.world = world_of_crowd(30)};
    EXPECT_EQ(level_of(setup).spawns.at(0).pose.position.z,
              Carousel(30).level().spawns.at(0).pose.position.z);
    EXPECT_THROW(static_cast<void>(level_of({.world = "crowd -1"})), Error);
}

}  // namespace
}  // namespace chicane::app
