#include "chicane/referee.hpp"

#include <gmock/gmock.h>

#include "chicane/vector_math.hpp"
#include "race/shapes.hpp"

namespace chicane::test {
namespace {

/// Cars that are moved by hand round a ring.
class Rules : public testing::Test {
protected:
    static constexpr float dt = 0.05f;

    void start(const RaceRules& rules, std::vector<CircuitPlace> grid = {{-10, 0}}) {
        places = std::move(grid);
        cars.resize(places.size());
        for (std::size_t i = 0; i < cars.size(); ++i) cars[i].pose = circuit.pose_at(places[i]);
        referee.emplace(circuit, cars, rules);
    }

    void drive(double seconds, const std::vector<float>& speeds) {
        for (long step = 0; step < std::lround(seconds / dt); ++step) {
            for (std::size_t i = 0; i < cars.size(); ++i) {
                places[i].distance += speeds[i] * dt;
                cars[i].pose = circuit.pose_at(places[i]);
                cars[i].velocity = circuit.section_at(places[i].distance).forward * speeds[i];
            }
            referee->update(cars, dt);
        }
    }

    [[nodiscard]] const Standing& standing(int car = 0) const { return referee->standings()[car]; }

    const Circuit circuit{ring(300 / full_turn)};
    std::vector<CircuitPlace> places;
    std::vector<CarSnapshot> cars;
    std::optional<Referee> referee;
};

TEST_F(Rules, TimeLapsAndSectorsFromTheSignal) {
    start({.laps = 2, .countdown = 3});
    drive(2, {0});
    EXPECT_NEAR(referee->time(), -1, 1e-6);
    drive(1, {0});
    drive(30, {20});
    EXPECT_FALSE(referee->over());
    drive(10, {20});
    ASSERT_TRUE(referee->over());
    ASSERT_EQ(standing().laps.size(), 2);
    EXPECT_NEAR(standing().laps[0].time, 15.5, 0.01);
    EXPECT_NEAR(standing().best_lap->time, 15, 0.01);
    for (const double sector : standing().laps[1].sectors) EXPECT_NEAR(sector, 5, 0.01);
    EXPECT_NEAR(standing().finish_time, 30.5, 0.01);
}

TEST_F(Rules, ATimeTrialIsTimedFromTheLineAndNeverEnds) {
    start({.laps = 0, .countdown = 0}, {{-60, 0}});
    drive(50, {20});
    ASSERT_EQ(standing().laps.size(), 3);
    EXPECT_NEAR(standing().laps[0].start, 3, 0.01);
    EXPECT_NEAR(standing().laps[0].time, 15, 0.01);
    EXPECT_FALSE(referee->over());
}

TEST_F(Rules, PositionsAndGapsFollowAnOvertake) {
    start({.laps = 1, .countdown = 0}, {{-10, 2}, {-20, -2}});
    EXPECT_THAT(referee->order(), testing::ElementsAre(0, 1));
    drive(10.6, {20, 25});
    EXPECT_THAT(referee->order(), testing::ElementsAre(1, 0));
    EXPECT_NEAR(standing(0).gap, 210 / 20.0 - 220 / 25.0, 0.01);
    drive(20, {20, 25});
    EXPECT_EQ(standing(1).position, 1);
}

TEST_F(Rules, GoingToAndFroOverTheLineIsNoLap) {
    start({.laps = 3, .countdown = 0});
    for (int i = 0; i < 5; ++i) {
        drive(2, {10});
        drive(2, {-10});
    }
    EXPECT_TRUE(standing().wrong_way);
    drive(40, {-20});
    drive(40, {20});
    EXPECT_TRUE(standing().laps.empty());
    EXPECT_FALSE(standing().wrong_way);
}

TEST_F(Rules, CuttingInsideCostsMoreThanItSavesAndRunningWideDoesNot) {
    start({.laps = 1, .countdown = 0}, {{-10, 11}, {-10, -11}, {-10, 6.5f}});
    drive(3, {20, 20, 20});
    for (CircuitPlace& place : places) place.offset = 0;
    drive(20, {20, 20, 20});
    EXPECT_FALSE(standing(0).laps.at(0).valid);
    EXPECT_FALSE(standing(0).best_lap);
    EXPECT_GT(standing(0).penalty, 2);
    EXPECT_EQ(standing(0).position, 3);
    for (const int car : {1, 2}) EXPECT_TRUE(standing(car).laps.at(0).valid);
    EXPECT_NEAR(standing(1).off_track_time, 3, 0.06);
}

TEST_F(Rules, NothingCountsAcrossTheInfieldUntilTheCarComesBack) {
    start({.laps = 1, .countdown = 0});
    drive(2, {20});
    places[0].offset = 30;
    drive(2, {50});
    places[0].offset = 0;
    drive(1, {20});
    EXPECT_NEAR(standing().progress, 30, 0.1);
    drive(6.5, {-20});
    drive(5, {20});
    EXPECT_NEAR(standing().progress, 120, 0.1);
}

TEST_F(Rules, AResetSpoilsTheLapAndGainsNothing) {
    start({.laps = 1, .countdown = 0});
    drive(2, {20});
    places[0].distance += 100;
    ++cars[0].teleports;
    drive(1, {0});
    EXPECT_EQ(standing().resets, 1);
    EXPECT_FALSE(standing().lap.valid);
    EXPECT_NEAR(standing().progress, 30, 0.1);
}

TEST_F(Rules, AScrapeIsOneContact) {
    start({.laps = 1, .countdown = 0});
    for (const double pause : {0.05, 0.05, 0.3, 1.0, 0.05}) {
        referee->note_contact(0);
        drive(pause, {20});
    }
    EXPECT_EQ(standing().contacts, 2);
    EXPECT_THROW(referee->note_contact(1), Error);
}

}  // namespace
}  // namespace chicane::test
