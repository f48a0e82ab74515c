// What a wheel finds under it, on each kind of Jolt shape.

#include <Jolt/Jolt.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <random>

#include "chicane/jolt_world.hpp"
#include "hosts/jolt/wheel_sweep.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

/// A square of ground, `cells` to a side. Each triangle's user data is 1 left of the centre line, else 2.
JPH::Ref<JPH::Shape> mesh_of(float half_size, int cells, const std::function<float(float, float)>& height) {
    JoltWorld::start_jolt();
    JPH::TriangleList triangles;
    const float cell = 2 * half_size / cells;
    const auto at = [&](int column, int row) {
        const float x = column * cell - half_size, z = row * cell - half_size;
        return JPH::Vec3(x, height(x, z), z);
    };
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column) {
            const JPH::uint32 side = 2 * column >= cells ? 1 : 2;
            triangles.emplace_back(at(column, row), at(column, row + 1), at(column + 1, row + 1), 0, side);
            triangles.emplace_back(at(column, row), at(column + 1, row + 1), at(column + 1, row), 0, side);
        }
    }
    JPH::MeshShapeSettings settings(triangles);
    settings.mPerTriangleUserData = true;
    return settings.Create().Get();
}

float level(float /*x*/, float /*z*/) {
    return 0;
}

class Wheels : public testing::TestWithParam<WheelCast> {
protected:
    CarSnapshot settled(const Placement& start = {}, float seconds = 3) {
        car = cars.add(CarModel(paper_car()), start);
        cars.set_controls(car, {.brake = 1});
        run_for(seconds);
        return cars.snapshot(car);
    }

    void run_for(float seconds) {
        for (int step = 0; step < std::lround(seconds * 60); ++step) {
            cars.before_update(1.0f / 60);
            world.update(1.0f / 60);
            cars.after_update();
        }
    }

    static Surface by_user_data(const JPH::Body& body, const JPH::SubShapeID& part, JPH::RVec3Arg /*point*/) {
        JPH::SubShapeID rest;
        const JPH::Shape* leaf = body.GetShape()->GetLeafShape(part, rest);
        if (leaf->GetSubType() != JPH::EShapeSubType::Mesh)
            return {.id = static_cast<std::uint32_t>(leaf->GetUserData())};
        return {.id = static_cast<const JPH::MeshShape*>(leaf)->GetTriangleUserData(rest)};
    }

    JoltWorld world;
    JoltHost cars{world.physics(),
                  {.layer = JoltWorld::moving_layer, .wheel_cast = GetParam(), .surface_at = by_user_data}};
    CarId car;
};

INSTANTIATE_TEST_SUITE_P(, Wheels, testing::Values(WheelCast::round, WheelCast::ray),
                         [](const auto& kind) { return kind.param == WheelCast::ray ? "ray" : "round"; });

TEST_P(Wheels, FeelNoSeamsInAFlatMeshCoarseOrFine) {
    for (const int cells : {6, 160}) {
        const JPH::BodyID ground = world.add_static(mesh_of(8, cells, level), {30, 5, 0});
        car = cars.add(CarModel(paper_car()), {.pose = {{28, 5, -4}, rotation_about({0, 1, 0}, 0.4)},
                                               .velocity = {1.17f, 0, 2.76f},
                                               .gear = 0});
        for (int step = 0; step < 120; ++step) {
            run_for(1.0f / 60);
            const CarSnapshot now = cars.snapshot(car);
            for (const WheelSnapshot& wheel : now.wheels()) {
                ASSERT_NEAR(wheel.hit.load, paper::mass * paper::g / 4, 15)
                    << cells << " cells, step " << step;
                ASSERT_GT(wheel.hit.normal.y, 0.999999f);
            }
        }
        cars.remove(car);
        world.bodies().RemoveBody(ground);
    }
}

TEST_P(Wheels, NameTheTriangleOrThePartUnderEach) {
    const JPH::Ref<JPH::Shape> slab = new JPH::BoxShape({2, 0.1f, 0.5f});
    slab->SetUserData(7);
    JPH::StaticCompoundShapeSettings parts;
    parts.AddShape({0, 0, 0}, JPH::Quat::sIdentity(), new JPH::ScaledShape(mesh_of(1, 4, level), {5, 1, 5}));
    parts.AddShape({0, -0.05f, 1.25f}, JPH::Quat::sIdentity(), slab);
    world.add_static(parts.Create().Get(), {20, 1, 0});

    const CarSnapshot now = settled({.pose = {{20, 1.05, 0}}});
    const std::array<std::uint32_t, 4> surfaces{7, 7, 1, 2};
    for (int i = 0; i < 4; ++i) {
        EXPECT_EQ(now.wheel[i].hit.surface.id, surfaces[i]) << i;
        EXPECT_NEAR(now.wheel[i].hit.point.y, i < 2 ? 1.05 : 1, 1e-3) << i;
    }
}

TEST_P(Wheels, ParkOnALargeTiltedBoxFarFromItsMiddle) {
    const Quat slope = rotation_about(normalized(Vec3{1, 0, 0.3f}), -0.3);
    world.add_static(new JPH::BoxShape({200, 1, 200}), JPH::RVec3::sZero(),
                     {slope.x, slope.y, slope.z, slope.w});
    const CarSnapshot before = settled({.pose = {convert<double>(rotate(slope, {15, 1, -20})), slope}}, 5);
    run_for(20);
    EXPECT_LT(distance(before, cars.snapshot(car)), 1e-4);
}

TEST_P(Wheels, StandOnCurvedShapes) {
    constexpr float radius = 40;
    world.add_static(new JPH::SphereShape(radius), {0, -radius, 0});
    for (const CarSnapshot now = settled(); const WheelSnapshot& wheel : now.wheels())
        EXPECT_NEAR(length(wheel.pose.position - Point{0, -radius, 0}), radius + paper::radius, 0.005);
}

TEST_P(Wheels, DoNotClimbAWallThatTheyOverlap) {
    world.add_plane();
    // It takes in the outer edge of the left wheels, and the car's own box passes through it.
    JPH::BodyCreationSettings wall(new JPH::BoxShape({0.5f, 0.4f, 5}), {1.32f, 0.4f, 0},
                                   JPH::Quat::sIdentity(), JPH::EMotionType::Static, JoltWorld::static_layer);
    world.add(wall);
    CarSettings narrow = paper_car();
    narrow.body.size->x = 1.2f;
    car = cars.add(CarModel(narrow));
    run_for(1);
    EXPECT_NEAR(cars.snapshot(car).pose.position.y, 0, 1e-3);
}

TEST_P(Wheels, GiveTheSameBitsOverJoltsThreadsAndAllocateNothing) {
    const auto hills =
        mesh_of(100, 80, [](float x, float z) { return 0.3f * std::sin(0.3f * x) * std::sin(0.4f * z); });
    JoltWorld other_world;
    JoltHost threaded(
        other_world.physics(),
        {.layer = JoltWorld::moving_layer, .wheel_cast = GetParam(), .surface_at = by_user_data});
    JPH::JobSystemThreadPool pool(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, 3);
    JoltJobSystem jobs(pool);
    threaded.set_job_system(&jobs);
    world.add_static(hills, JPH::RVec3::sZero());
    other_world.add_static(hills, JPH::RVec3::sZero());

    const CarModel model(paper_car());
    std::vector<CarId> ids;
    for (int i = 0; i < 529; ++i) {
        const int column = i % 23, row = i / 23;
        const Placement start{.pose = {{7.0 * column - 80, 0.3, 7.0 * row - 80}}, .velocity = {0, 0, 8}};
        ids.push_back(cars.add(model, start));
        threaded.add(model, start);
        for (JoltHost* host : {&cars, &threaded})
            host->set_controls(ids.back(), {.throttle = 0.5f, .steer = 0.05f * (i % 5 - 2)});
    }
    for (int step = 0; step < 40; ++step) {
        EXPECT_EQ(allocations_in([&] { cars.before_update(1.0f / 60), threaded.before_update(1.0f / 60); }),
                  0);
        world.update(1.0f / 60);
        other_world.update(1.0f / 60);
        EXPECT_EQ(allocations_in([&] { cars.after_update(), threaded.after_update(); }), 0);
    }
    for (const CarId id : ids) ASSERT_EQ(cars.state_hash(id), threaded.state_hash(id));
    EXPECT_GT(cars.snapshot(ids[0]).pose.position.z, -77);
}

TEST_P(Wheels, ReplayOnAMeshToTheBitAndFollowItWhenItMovesOrChanges) {
    const auto hills = [](float x, float z) { return 0.2f * std::sin(0.5f * x) * std::sin(0.6f * z); };
    const JPH::BodyID ground = world.add_static(mesh_of(60, 60, hills), JPH::RVec3::sZero());
    settled({.pose = {{0, 0.2, 0}}}, 0.5f);
    cars.set_controls(car, {.throttle = 0.6f, .steer = 0.3f});
    std::array<std::byte, 256> bytes{};
    for (int round = 0; round < 8; ++round) {
        cars.save(car, bytes);
        run_for(0.4f);
        const std::uint64_t first_time = cars.state_hash(car);
        cars.restore(car, bytes);
        run_for(0.4f);
        ASSERT_EQ(cars.state_hash(car), first_time);
    }

    cars.set_controls(car, {.brake = 1});
    world.bodies().SetShape(ground, mesh_of(60, 60, level), false, JPH::EActivation::DontActivate);
    cars.teleport(car, {.pose = {{1, 0, 1}}});
    run_for(0.1f);
    EXPECT_NEAR(cars.snapshot(car).wheel[0].hit.point.y, 0, 1e-3);
    world.bodies().SetPosition(ground, {0, -0.05f, 0}, JPH::EActivation::DontActivate);
    world.bodies().ActivateBody(cars.body_id(car));
    cars.set_controls(car, {.throttle = 0.1f, .brake = 1});
    run_for(2);
    EXPECT_NEAR(cars.snapshot(car).pose.position.y, -0.05, 2e-3);
}

TEST(WheelSweep, AgreesWithJoltsOwnCastOfACylinder) {
    JoltWorld::start_jolt();
    const detail::SweptWheel wheel{
        JPH::DVec3::sZero(), JPH::Vec3::sAxisY(), JPH::Vec3(0.8f, 0, 0.6f), 2, 0.35f, 0.25f,
        WheelCast::round};
    const JPH::CylinderShape cylinder(wheel.width / 2, wheel.radius, 0);
    cylinder.SetEmbedded();
    const JPH::RMat44 place(JPH::Vec4(wheel.up, 0), JPH::Vec4(wheel.axle, 0),
                            JPH::Vec4(wheel.up.Cross(wheel.axle), 0), JPH::RVec3::sZero());
    std::mt19937 dice(1);  // NOLINT(bugprone-random-generator-seed): a test must repeat.
    const auto between = [&](float low, float high) {
        return std::uniform_real_distribution(low, high)(dice);
    };
    int touches = 0, on_edges = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        JPH::Vec3 corners[3];
        for (JPH::Vec3& corner : corners)
            corner = {between(-0.6f, 0.6f), between(-1, -0.8f), between(-0.6f, 0.6f)};
        const JPH::Vec3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]).Normalized();
        const auto ours = sweep_to_triangle(wheel, {normal, -corners[0].Dot(normal)}, corners, INFINITY);

        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> theirs;
        JPH::ShapeCastSettings settings;
        settings.mCollisionTolerance = 1e-5f;
        JPH::TransformedShape(JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                              new JPH::TriangleShape(corners[0], corners[1], corners[2]), {})
            .CastShape({&cylinder, JPH::Vec3::sOne(), place, wheel.up * -wheel.sweep}, settings,
                       JPH::RVec3::sZero(), theirs);
        const JPH::Vec3 their_normal = -theirs.mHit.mPenetrationAxis.NormalizedOr(wheel.up);
        if (!ours) {
            EXPECT_TRUE(!theirs.HadHit() || normal.GetY() < 0.31f || their_normal.GetY() < 0.45f) << trial;
            continue;
        }
        ASSERT_TRUE(theirs.HadHit()) << trial;
        EXPECT_NEAR(ours->distance, theirs.mHit.mFraction * wheel.sweep, 1e-3) << trial;
        ++touches;
        on_edges += ours->normal == normal ? 0 : 1;
    }
    EXPECT_GT(touches, 800);
    EXPECT_GT(on_edges, 400);
}

}  // namespace
}  // namespace chicane::test
