#include "chicane/skid_marks.hpp"

#include <cstring>
#include <set>

#include "effects/staged_car.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

struct Quad {
    MarkSource source;
    std::span<const MarkVertex> corners;

    [[nodiscard]] Vec3 at(int corner) const { return corners[corner].position; }
    [[nodiscard]] Vec3 center() const { return (at(0) + at(1) + at(2) + at(3)) * 0.25f; }
};

std::vector<Quad> quads_of(const SkidMarks& marks) {
    std::vector<Quad> quads;
    for (std::size_t i = 0; i < marks.vertices().size() / 4; ++i) {
        if (marks.source(i).strip != 0)
            quads.push_back({marks.source(i), marks.vertices().subspan(4 * i, 4)});
    }
    return quads;
}

std::size_t strips_of(const SkidMarks& marks) {
    std::set<std::uint32_t> strips;
    for (const Quad& quad : quads_of(marks)) strips.insert(quad.source.strip);
    return strips.size();
}

float darkest(const SkidMarks& marks) {
    float most = 0;
    for (const MarkVertex& vertex : marks.vertices()) most = std::max(most, marks.faded_opacity(vertex));
    return most;
}

void wait(SkidMarks& marks, float seconds) {
    CarSnapshot gone;
    slide(marks, gone, seconds);
}

SkidMarks marks_of(const Log& log) {
    SkidMarks marks;
    for (const CarSnapshot& car : log) marks.update(car, frame);
    return marks;
}

TEST(SkidMarks, AreAsWideAsTheTyreWhicheverWayItSlides) {
    for (const Vec3 velocity : {Vec3{0, 0, 10}, Vec3{10, 0, 0}, Vec3{-6, 0, -8}}) {
        SkidMarks marks;
        CarSnapshot car = staged_car({}, velocity, 1);
        slide(marks, car, 1);
        float area = 0;
        for (const Quad& quad : quads_of(marks)) {
            EXPECT_NEAR(length(quad.at(2) - quad.at(3)), tyre_width, 1e-4);
            for (const int first : {0, 3}) {
                const auto corner = [&](int i) { return quad.at(mark_quad_indices[first + i]); };
                area += cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
            }
        }
        EXPECT_PERCENT(area, 10 * tyre_width, 2);
    }
}

TEST(SkidMarks, AreDarkerWithMoreSlipAndMoreLoad) {
    const auto darkness = [](float skid, float load) {
        SkidMarks marks;
        CarSnapshot car = staged_car({}, {0, 0, 10}, skid);
        car.wheel[0].hit.load = load;
        slide(marks, car, 0.5f);
        return darkest(marks);
    };
    EXPECT_GT(darkness(1, 3000), 1.5f * darkness(0.4f, 3000));
    EXPECT_GT(darkness(1, 6000), 1.2f * darkness(1, 1000));
}

TEST(SkidMarks, ATrailLastsItsLifetimeFromTheEndOfTheSkidAndFadesFirst) {
    for (const float lifetime : {10.0f, 4.0f}) {
        SkidMarks marks({.lifetime = lifetime});
        CarSnapshot car = staged_car({}, {0, 0, 10}, 1);
        slide(marks, car, 12);
        const std::size_t laid = quads_of(marks).size();
        const float fresh = darkest(marks);
        wait(marks, lifetime - 1.5f);
        EXPECT_PERCENT(darkest(marks), fresh / 2, 3);
        wait(marks, 1.4f);
        EXPECT_EQ(quads_of(marks).size(), laid);
        wait(marks, 0.2f);
        EXPECT_TRUE(quads_of(marks).empty());
    }
}

TEST(SkidMarks, HugABankedCrestEvenWithMetresBetweenSteps) {
    // A ridge of radius 25 m along X, leaning by 0.3 rad, crossed at 50 m/s and 30 Hz.
    const Quat bank = rotation_about({0, 0, 1}, 0.3);
    SkidMarks marks;
    for (int step = -5; step <= 5; ++step) {
        const float angle = static_cast<float>(step) * 50 / 30 / 25;
        const Vec3 normal = rotate(bank, Vec3{0, std::cos(angle), std::sin(angle)});
        const Vec3 way = rotate(bank, Vec3{0, -std::sin(angle), std::cos(angle)});
        CarSnapshot car = staged_car(Point{} + normal * 25, way * 50, 1);
        car.wheel[0].hit.normal = normal;
        marks.update(car, 1.0f / 30);
    }
    EXPECT_EQ(strips_of(marks), 1u);
    for (const Quad& quad : quads_of(marks)) {
        for (const Vec3 point : {quad.at(0), quad.at(1), quad.at(2), quad.at(3), quad.center()}) {
            const Vec3 level = rotate(inverse(bank), point);
            EXPECT_NEAR(std::hypot(level.y, level.z) - 25, 0.015, 0.012);
        }
    }
}

TEST(SkidMarks, BreakAtAJumpATeleportAKerbAndAnyLeap) {
    const std::vector<std::function<void(SkidMarks&, CarSnapshot&)>> breaks{
        [](SkidMarks& marks, CarSnapshot& car) {
            car.wheel[0].grounded = false;
            slide(marks, car, frame);
            car.wheel[0].grounded = true;
        },
        [](SkidMarks&, CarSnapshot& car) { ++car.teleports; },
        [](SkidMarks&, CarSnapshot& car) { car.wheel[0].hit.point.y += 0.1; },
        [](SkidMarks&, CarSnapshot& car) { car.wheel[0].hit.point.x += 3; }};
    for (const auto& interrupt : breaks) {
        SkidMarks marks;
        CarSnapshot car = staged_car({100, 0, 100}, {0, 0, 10}, 1);
        slide(marks, car, 0.5f);
        interrupt(marks, car);
        slide(marks, car, 0.5f);
        EXPECT_EQ(strips_of(marks), 2u);
        for (const Quad& quad : quads_of(marks)) EXPECT_LT(length(quad.at(2) - quad.at(0)), 0.5f);
    }
}

TEST(SkidMarks, EachWheelFollowsItsOwnSurface) {
    constexpr Surface paint{1, 0, 16}, water{1, 0, 17};
    SurfaceTable table;
    table.set(paint.id, {.mark = {{1, 0, 0}, 1}});
    table.set(water.id, {});
    SkidMarks marks({}, table);
    CarSnapshot car = staged_car({}, {0, 0, 10}, 1, surfaces::asphalt, 4);
    car.wheel[1].hit.surface = surfaces::gravel;
    car.wheel[2].hit.surface = paint;
    car.wheel[3].hit.surface = water;
    slide(marks, car, 1);
    EXPECT_EQ(strips_of(marks), 3u);
    for (const Quad& quad : quads_of(marks))
        EXPECT_EQ(quad.corners[0].color.x, table[car.wheel[quad.source.wheel].hit.surface.id].mark.color.x);
    EXPECT_GT(table[surfaces::gravel.id].mark.color.x, 5 * table[surfaces::asphalt.id].mark.color.x);
}

TEST(SkidMarks, UploadingTheChangesKeepsACopyExactAndIsLittle) {
    SkidMarks marks({.capacity = 1024, .lifetime = 2});
    std::vector<MarkVertex> copy(marks.vertices().begin(), marks.vertices().end());
    CarSnapshot car = staged_car({}, {0, 0, 20}, 1, surfaces::asphalt, 4);
    std::size_t uploaded = 0;
    constexpr int steps = 900;
    for (int step = 0; step < steps; ++step) {
        for (int i = 0; i < 4; ++i) car.wheel[i].skid = (step + 20 * i) % 200 < 150 ? 1 : 0;
        slide(marks, car, frame);
        for (const VertexRange range : marks.take_changes()) {
            std::copy_n(&marks.vertices()[range.first], range.count, &copy[range.first]);
            uploaded += range.count;
        }
        ASSERT_EQ(std::memcmp(copy.data(), marks.vertices().data(), marks.vertices().size_bytes()), 0);
    }
    EXPECT_LT(uploaded, steps * copy.size() / 20);
}

TEST(SkidMarks, FadingNeedsNoUpload) {
    SkidMarks marks;
    CarSnapshot car = staged_car({}, {0, 0, 10}, 1);
    slide(marks, car, 1);
    wait(marks, frame);
    EXPECT_FALSE(marks.take_changes().empty());
    wait(marks, 9.5f);
    EXPECT_TRUE(marks.take_changes().empty());
}

TEST(SkidMarks, AFullBufferKeepsTheNewestAndAllocatesNothing) {
    SkidMarks marks({.capacity = 64});
    CarSnapshot car = staged_car({}, {0, 0, 30}, 1);
    const auto skid = [&] {
        slide(marks, car, 10);
        EXPECT_EQ(marks.take_changes().size(), 1u);
    };
    EXPECT_EQ(allocations_in(skid), 0);
    EXPECT_EQ(quads_of(marks).size(), 64u);
    for (const Quad& quad : quads_of(marks)) EXPECT_GT(quad.center().z, 300 - 64 * 0.5f);
}

TEST(SkidMarks, StayPutAndExactFarFromTheWorldsOrigin) {
    SkidMarks marks;
    marks.set_origin({1e6, 0, 0});
    CarSnapshot car = staged_car({1e6, 0, 0}, {0, 0, 10}, 1);
    slide(marks, car, 0.5f);
    marks.set_origin({1e6 + 50, 0, 0});
    slide(marks, car, 0.5f);
    EXPECT_EQ(strips_of(marks), 1u);
    for (const Quad& quad : quads_of(marks)) EXPECT_NEAR(quad.at(0).x, tyre_width / 2 - 50, 1e-4);
}

TEST(SkidMarks, ShrugOffNaNAndRefuseImpossibleSettings) {
    SkidMarks marks;
    CarSnapshot car = staged_car({}, {0, 0, 10}, 1);
    slide(marks, car, 0.5f);
    marks.update(staged_car({NAN, 0, 0}, {0, 0, 10}, 1), frame);
    marks.update(car, NAN);
    slide(marks, car, 0.5f);
    EXPECT_EQ(strips_of(marks), 2u);
    for (const MarkVertex& vertex : marks.vertices())
        ASSERT_TRUE(is_finite(vertex.position * vertex.opacity));
    EXPECT_CONTAINS(refusal([] { SkidMarks({.lifetime = -1}); }), "lifetime");
    EXPECT_CONTAINS(refusal([] { SurfaceTable().set(16, {.puffs = {.lifetime = NAN}}); }), "puffs.lifetime");
}

ON_BOTH_HOSTS(MarksOfACar);

TEST_P(MarksOfACar, RollingAndReversingLeaveNone) {
    for (const float speed : {-5.0f, 0.3f, 30.0f}) {
        scenario.start.speed = speed;
        EXPECT_EQ(strips_of(marks_of(run(2))), 0u) << speed;
    }
}

TEST_P(MarksOfACar, LockedWheelsMarkASlopeAllTheWayToTheStop) {
    on_each_axle([](AxleSettings& axle) { axle.brake_torque = 6000; });
    scenario.ground.slope_deg = 10;
    scenario.start.speed = 20;
    const Log log = run(3, {{.brake = 1}});
    const SkidMarks marks = marks_of(log);
    const Vec3 normal = rotate(rotation_about({1, 0, 0}, -10 * radians_per_degree), Vec3{0, 1, 0});
    std::array<float, 4> lengths{};
    for (const Quad& quad : quads_of(marks)) {
        EXPECT_NEAR(dot(quad.center(), normal), 0.01, 0.009);
        lengths[quad.source.wheel] += length(quad.at(2) - quad.at(0));
    }
    for (const float each : lengths) EXPECT_NEAR(each, log.distance(), 1.5);
}

TEST_P(MarksOfACar, AWheelSpinningOnTheSpotLeavesAPatch) {
    car.axles[0].brake_torque = 6000;
    car.axles[1].brake_torque = 0;
    const SkidMarks marks = marks_of(run(1, {{.brake = 1, .wheel_torque = {0, 0, 900, 900}}}));
    EXPECT_EQ(strips_of(marks), 2u);
    EXPECT_GT(darkest(marks), 0.3f);
}

TEST(SkidMarks, RidingAMovingDeckLeavesNone) {
    Drive drive;
    drive.host = HostKind::jolt;
    drive.scenario.boxes.push_back(
        {.center = {0, 0.5f, 0}, .size = {10, 1, 10}, .acceleration = Vec3{2, 0, 2}});
    drive.scenario.start.height = 1;
    const Log log = drive.run(4, {{.brake = 1}});
    ASSERT_GT(pace(log.back()), 10);
    EXPECT_EQ(strips_of(marks_of(log)), 0u);
}

TEST(SkidMarks, ATrailRunsOnThroughAShiftOfTheOrigin) {
    SkidMarks marks, unshifted;
    CarSnapshot car = staged_car({}, {0, 0, 10}, 1), twin = car;
    slide(marks, car, 0.5f);
    shift_origin(car, {64, -2, 5});
    slide(marks, car, 0.5f);
    slide(unshifted, twin, 1);
    const std::vector<Quad> got = quads_of(marks), wanted = quads_of(unshifted);
    ASSERT_EQ(got.size(), wanted.size());
    EXPECT_EQ(strips_of(marks), 1u);
    for (std::size_t i = 0; i < got.size(); ++i)
        EXPECT_LT(length(got[i].center() + Vec3{64, -2, 5} - wanted[i].center()), 1e-4);
}

}  // namespace
}  // namespace chicane::test
