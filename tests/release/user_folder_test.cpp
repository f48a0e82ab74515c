// Today's game in a folder that release 0.1.0 left.

#include "app/screens/at_the_game.hpp"
#include "chicane/recording_file.hpp"
#include "release/stored.hpp"
#include "screens/replay_screen.hpp"

namespace chicane::app {
namespace {

namespace fs = std::filesystem;
using test::expect_as;

struct ReleasedFolder : AtTheGame {
    ReleasedFolder() {
        fs::remove_all(scratch.folder / "circuits");
        fs::copy(original, scratch.folder, fs::copy_options::recursive);
        launch();
    }

    const CarSnapshot& watched_at(double time) {
        screen<ReplayScreen>().seek(time);
        return screen<ReplayScreen>().stage().car();
    }

    const fs::path original = test::stored / "user_folder";
};

TEST_F(ReleasedFolder, TheSettingsHoldAndNothingIsSetAside) {
    EXPECT_THAT(shell->profile().messages, testing::IsEmpty());
    const Preferences& settings = shell->profile().preferences;
    EXPECT_EQ(std::tie(settings.car, settings.circuit), std::tuple("rally", "quarry"));
    EXPECT_EQ(std::tie(settings.laps, settings.opponents, settings.skill), std::tuple(5, 11, 70));
    EXPECT_TRUE(settings.assists == Assists::none && settings.manual_gearbox);
    EXPECT_EQ(settings.camera, CameraKind::bonnet);
    EXPECT_EQ(std::tie(settings.controls.force, settings.controls.wheel_travel), std::tuple(-40, 30));
    const std::vector<Action>& actions = settings.controls.map.actions;
    EXPECT_EQ(actions[InputMap::handbrake].source(Slot::key).index, SDL_SCANCODE_LSHIFT);
    EXPECT_EQ(actions[InputMap::brake].source(Slot::wheel).device, "Pedals");

    shell->quit();
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(original))
        EXPECT_TRUE(fs::exists(scratch.folder / file.path().lexically_relative(original))) << file.path();
}

TEST_F(ReleasedFolder, TheRecordStandsAndItsLapPlaysAsItWasDriven) {
    const Record& record = shell->profile().records.all().at(0);
    EXPECT_NEAR(record.lap.time, 13.8512006, 1e-7);
    EXPECT_NEAR(record.lap.sectors[2], 4.6088791, 1e-7);
    choose("Records");
    choose("Ring");
    expect_as(watched_at(12), {{19.355, -0.002, 21.431}, 13.1f, 1});
    expect_as(watched_at(3), {{6.009, -0.003, -28.389}, 13.132f, 1});
}

TEST_F(ReleasedFolder, TheGhostDrivesInATimeTrialOfTheUsersOwnCarAndCircuit) {
    shell->profile().preferences.assists = Assists::car;
    choose("Time trial");
    set("Circuit", "Ring");
    set("Car", "Mine");
    choose("Start");
    drive_until(8, [&] { return circuit().standing().lap.time > 6; });
    const Frame frame = shell->screen()->frame({320, 180});
    ASSERT_EQ(frame.cars.size(), 2);
    // The lap's clock has passed 6 s by less than a frame.
    expect_as(frame.cars[1].snapshot, {{-26.362, -0.002, -11.944}, 13.424f, 1}, 0.5);
}

TEST_F(ReleasedFolder, AReplayPlaysAsItWasDrivenWhateverThePhysics) {
    const fs::path file = shell->profile().replays.saved().at(0);
    choose("Replays");
    choose(file.stem().string());
    expect_as(watched_at(6), {{30.193, 0.001, 2.309}, 6.936f, 1});

    // The same inputs on other physics make another drive, which is noticed, and is not what is shown.
    const Recording race = read_recording_file(file);
    Replay replay(race, [](RecordingSetup setup) {
        CarSettings laden = setup.cars[1].model.settings();
        laden.body.mass *= 2;
        setup.cars[1].model = CarModel(laden);
        return make_circuit_world(setup);
    });
    replay.seek(6);
    EXPECT_TRUE(replay.first_difference());
    EXPECT_GT(length(replay.world().snapshot(1).pose.position - watched_at(6).pose.position), 0.5);
    expect_as(race.car_at(0, 6), {{27.510, 0, -1.886}, 4.216f, 1});
}

}  // namespace
}  // namespace chicane::app
