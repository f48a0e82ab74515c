#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "chicane/snapshot.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::test {

inline const std::filesystem::path stored = CHICANE_STORED;

/// What the release itself read from a file, or reached from it.
struct Seen {
    Point position;
    float speed;
    int gear;
};

/// In metres, and in metres a second.
inline void expect_as(const CarSnapshot& car, const Seen& seen, double tolerance = 0.002) {
    EXPECT_LT(length(car.pose.position - seen.position), tolerance);
    EXPECT_NEAR(car.speed, seen.speed, tolerance);
    EXPECT_EQ(car.gear, seen.gear);
}

}  // namespace chicane::test
