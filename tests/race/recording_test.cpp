#include <gmock/gmock.h>

#include "chicane/car_file.hpp"
#include "chicane/race.hpp"
#include "chicane/recording_file.hpp"
#include "chicane/vector_math.hpp"
#include "race/shapes.hpp"
#include "support/scratch.hpp"

namespace chicane::test {
namespace {

using testing::HasSubstr;

/// Fifteen seconds with a crash, a reset, a retune and a change of car.
class Recorded : public testing::Test {
protected:
    static constexpr double dt = 1.0f / 60;

    Recorded() {
        CarSettings heavy = load_car("rally");
        heavy.body.mass = 1456.789f;
        for (int step = 0; step < 900; ++step) {
            player.push_back(race.cars()[1]);
            race.set_controls(1, {.throttle = 1, .steer = step > 100 && step < 300 ? -0.6f : 0});
            if (step == 400) race.reset(1);
            if (step == 500) race.retune(1, CarModel(heavy));
            if (step == 700) race.retune(1, CarModel(load_car("truck")));
            race.step();
        }
        write_recording_file(path, race.recording());
    }

    std::string refusal_of(const std::string& bytes) const {
        try {
            static_cast<void>(read_recording_file(scratch.write("bad.chicane", bytes)));
        } catch (const Error& error) {
            return error.what();
        }
        return "accepted";
    }

    Race race{Circuit(stadium(200, 30)),
              {{"one", CarModel(load_car("kart")), DriverSettings{}}, {"two", CarModel(load_car("rally"))}},
              {.rules = {.laps = 2, .countdown = 0.5f}, .record = true}};
    std::vector<CarSnapshot> player;
    Scratch scratch;
    std::filesystem::path path = scratch.folder / "race.chicane";
};

TEST_F(Recorded, ReplaysToTheBitFromItsFileAndSeeksBothWays) {
    const Recording recording = read_recording_file(path);
    EXPECT_EQ(recording.setup().cars.at(1).name, "two");
    EXPECT_EQ(recording.setup().player, 1);
    EXPECT_EQ(recording.setup().rules.laps, 2);
    EXPECT_GT(race.referee().standings()[1].contacts, 0);

    Replay replay(recording, make_circuit_world);
    for (const int step : {650, 200, 899}) {
        replay.seek(step * dt);
        EXPECT_EQ(length(replay.world().snapshot(1).pose.position - player[step].pose.position), 0);
    }
    EXPECT_TRUE(replay.step());
    EXPECT_FALSE(replay.step());
    EXPECT_FALSE(replay.first_difference());
}

TEST_F(Recorded, OtherPhysicsIsFoundOut) {
    const Recording recording = read_recording_file(path);
    Replay replay(recording, [](RecordingSetup setup) {
        CarSettings changed = setup.cars[0].model.settings();
        changed.gearbox.efficiency -= 0.001f;
        setup.cars[0].model = CarModel(changed);
        return make_circuit_world(setup);
    });
    replay.seek(5);
    ASSERT_TRUE(replay.first_difference());
    EXPECT_LT(*replay.first_difference(), 1);
}

TEST_F(Recorded, PosesShowTheDriveWithNoPhysics) {
    const Recording recording = read_recording_file(path);
    for (const int step : {0, 61, 122, 450, 602, 898}) {
        SCOPED_TRACE(step);
        const CarSnapshot seen = recording.car_at(1, step * dt), &real = player[step];
        EXPECT_LT(length(seen.pose.position - real.pose.position), 0.01);
        EXPECT_GT(std::abs(dot(seen.pose.rotation, real.pose.rotation)), 0.9999);
        EXPECT_NEAR(seen.speed, real.speed, 0.1);
        EXPECT_EQ(seen.gear, real.gear);
        ASSERT_EQ(seen.wheel_count, real.wheel_count);
        EXPECT_EQ(recording.model_at(1, step * dt).wheel_count(), real.wheel_count);
        EXPECT_LT(length(seen.wheel[3].pose.position - real.wheel[3].pose.position), 0.02);
        EXPECT_LT(length(seen.wheel[3].hit.point - real.wheel[3].hit.point), 0.02);
    }
    for (int step = 690; step < 710; ++step)
        EXPECT_EQ(recording.model_at(1, step * dt).wheel_count(), recording.car_at(1, step * dt).wheel_count);
    EXPECT_EQ(recording.car_at(1, NAN).speed, 0);
    EXPECT_THROW(static_cast<void>(recording.car_at(2, 0)), Error);
}

TEST_F(Recorded, AGhostIsOneCarBetweenTwoTimes) {
    write_recording_file(path, race.recording().excerpt(1, 551 * dt, 800 * dt));
    const Recording ghost = read_recording_file(path);
    EXPECT_NEAR(ghost.duration(), 249 * dt, 1e-9);
    for (const int step : {551, 640, 800}) {
        EXPECT_LT(length(ghost.car_at(0, (step - 551) * dt).pose.position - player[step].pose.position),
                  0.01);
        EXPECT_EQ(ghost.model_at(0, (step - 551) * dt).wheel_count(), player[step].wheel_count);
    }
    EXPECT_EQ(ghost.setup().cars.at(0).model.settings().body.mass, 1456.789f);
    EXPECT_THROW(Replay(ghost, make_circuit_world), Error);
}

TEST_F(Recorded, ABadFileIsRefusedWithTheCause) {
    const std::string whole = text_of(path);
    for (const std::size_t size : {std::size_t{5}, std::size_t{30}, whole.size() / 2, whole.size() - 1})
        EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("bad.chicane: the recording is cut short"));
    for (const std::size_t at : {std::size_t{32}, std::size_t{40}, whole.size() / 2, whole.size() - 1}) {
        std::string damaged = whole;
        damaged[at] ^= 1;
        EXPECT_THAT(refusal_of(damaged), HasSubstr("damaged"));
    }
    std::string newer = whole;
    newer[whole.find('\n') + 1] = 2;
    EXPECT_THAT(refusal_of(newer), HasSubstr("format 2"));
    EXPECT_THAT(refusal_of("x_m,y_m\n"), HasSubstr("not a Chicane recording"));
    EXPECT_THAT(refusal_of(""), HasSubstr("not a Chicane recording"));
}

// Written by the first release. It must open in every later one.
TEST(StoredRecording, FormatOneStillOpensAndShowsItsDrive) {
    const Recording recording = read_recording_file(CHICANE_RACE_TESTS "/format_1.chicane");
    EXPECT_EQ(recording.setup().cars.at(0).model.settings().name, "Kart");
    EXPECT_NEAR(recording.setup().circuit->length(), full_turn * 12, 1);
    const CarSnapshot car = recording.car_at(0, recording.duration() - 1);
    EXPECT_GT(car.speed, 5);
    EXPECT_NEAR(length(car.pose.position), 12, 3);
    EXPECT_EQ(car.wheel_count, 4);
    EXPECT_NEAR(car.wheel[3].pose.position.y, car.wheel[3].radius, 0.02);
    Replay replay(recording, make_circuit_world);
    replay.seek(5);
    EXPECT_LT(length(replay.world().snapshot(0).pose.position - recording.car_at(0, 5).pose.position), 1);
}

}  // namespace
}  // namespace chicane::test
