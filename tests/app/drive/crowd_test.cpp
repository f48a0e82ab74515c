#include "drive/crowd.hpp"

#include <gtest/gtest.h>

#include "chicane/vector_math.hpp"
#include "level/carousel.hpp"

namespace chicane::app {
namespace {

TEST(GameCrowd, CarsKeepTheirLanesAndTheirDistanceAtAnyFrameRate) {
    for (const float frame : {1.0f / 60, 0.15f}) {
        Crowd crowd(150);
        ASSERT_EQ(crowd.cars().size(), 150);
        const std::vector<Frame::Car> start = crowd.cars();
        for (int step = 0; step < static_cast<int>(30 / frame); ++step) crowd.advance(frame);

        const std::vector<Frame::Car>& cars = crowd.cars();
        for (std::size_t i = 0; i < cars.size(); ++i) {
            const Point& place = cars[i].snapshot.pose.position;
            EXPECT_NEAR(length(place), length(start[i].snapshot.pose.position),
                        (Carousel::lane_width - 2) / 2);
            EXPECT_NEAR(cars[i].snapshot.speed, start[i].snapshot.speed, 1.5);
            for (std::size_t other = 0; other < i; ++other)
                EXPECT_GT(length(place - cars[other].snapshot.pose.position), 3);
        }
    }
}

TEST(GameCrowd, TheCarouselIsPavedUnderEveryCar) {
    const Level level = Carousel(2000).level();
    const Crowd crowd(2000);
    for (const Frame::Car& car : crowd.cars()) {
        const Point& place = car.snapshot.pose.position;
        ASSERT_EQ(level.ground.surface_at(place.x, place.z).id, surfaces::asphalt.id);
    }
}

}  // namespace
}  // namespace chicane::app
