#include "chicane/smoke.hpp"

#include <algorithm>

#include "effects/staged_car.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

double count(const Smoke& smoke, ParticleShape shape = ParticleShape::puff) {
    return static_cast<double>(std::ranges::count(smoke.particles(), shape, &Particle::shape));
}

Smoke after(CarSnapshot car, float seconds, float dt = frame, const SmokeSettings& settings = {}) {
    Smoke smoke(settings);
    slide(smoke, car, seconds, dt);
    return smoke;
}

TEST(Smoke, CountIsTheSameAt30And240Hz) {
    for (const Surface& surface : {surfaces::asphalt, surfaces::gravel}) {
        for (const float seconds : {0.3f, 5.0f}) {
            const CarSnapshot car = staged_car({}, {0, 0, 15}, 1, surface, 4);
            const auto fine = static_cast<double>(after(car, seconds, 1.0f / 240).particles().size());
            EXPECT_GT(fine, 20);
            EXPECT_PERCENT(after(car, seconds, 1.0f / 30).particles().size(), fine, 10);
        }
    }
}

TEST(Smoke, CountOfARealSkidIsTheSameAt30And240Hz) {
    const auto puffs_at = [](double rate) {
        Drive drive;
        drive.on_each_axle([](AxleSettings& axle) { axle.brake_torque = 6000; });
        drive.scenario.rate_hz = rate;
        drive.scenario.start.speed = 20;
        Smoke smoke;
        for (const CarSnapshot& car : drive.run(1.5, {{.brake = 1}}))
            smoke.update(car, static_cast<float>(1 / rate));
        return count(smoke);
    };
    EXPECT_GT(puffs_at(240), 100);
    EXPECT_PERCENT(puffs_at(30), puffs_at(240), 10);
}

TEST(Smoke, EmissionIsInProportionToSlipPower) {
    const double slow = count(after(staged_car({}, {0, 0, 8}, 1), 1.5f));
    EXPECT_PERCENT(slow, SurfaceTable()[0].puffs.per_kilojoule * 2 * 8 * 1.5, 10);
    EXPECT_PERCENT(count(after(staged_car({}, {0, 0, 16}, 1), 1.5f)), 2 * slow, 5);
}

TEST(Smoke, OneStepOfSlipMakesNoPuff) {
    for (const float dt : {1.0f / 240, 1.0f / 30, 0.25f}) {
        Smoke smoke({.density = 50});
        for (int step = 0; step < 100; ++step)
            smoke.update(staged_car({}, {0, 0, 50}, step % 5 == 0 ? 1 : 0), dt);
        EXPECT_TRUE(smoke.particles().empty()) << dt;
    }
}

TEST(Smoke, PuffsStartAtTheTyreThenGrowRiseDriftAndFade) {
    Smoke smoke({.wind = {3, 0, 0}});
    CarSnapshot car = staged_car({}, {}, 1);
    car.wheel[0].hit.slip_speed = 15;
    slide(smoke, car, 4);
    int young = 0, old = 0;
    for (const Particle& puff : smoke.particles()) {
        if (puff.age < 0.03f) {
            ++young;
            EXPECT_LT(length(puff.position), 0.4);
            EXPECT_LT(puff.radius, 0.45f);
        } else if (puff.age > 0.9f) {
            ++old;
            EXPECT_GT(puff.position.x, 2.5);
            EXPECT_GT(puff.position.y, 0.35);
            EXPECT_GT(puff.radius, 0.8f);
            EXPECT_LT(puff.opacity, 0.01f);
        }
    }
    EXPECT_GT(young * old, 0);
    car.wheel[0].skid = 0;
    slide(smoke, car, 3);
    EXPECT_TRUE(smoke.particles().empty());
}

TEST(Smoke, RollingRaisesDustAndStonesOffTheRoadOnly) {
    EXPECT_TRUE(after(staged_car({}, {0, 0, 30}, 0), 2).particles().empty());
    EXPECT_TRUE(after(staged_car({}, {0, 0, 1}, 0, surfaces::gravel), 2).particles().empty());
    const Smoke dust = after(staged_car({}, {0, 0, 30}, 0, surfaces::gravel), 2);
    EXPECT_GT(count(dust), 10);
    EXPECT_GT(count(dust, ParticleShape::grit), 1);
    for (const Particle& particle : dust.particles()) {
        EXPECT_GT(particle.color.x, 1.2f * particle.color.z);
        EXPECT_GE(particle.position.y, -1e-4);
    }
}

TEST(Smoke, EverySurfaceShowsASlide) {
    for (const Surface& surface :
         {surfaces::asphalt, surfaces::grass, surfaces::gravel, surfaces::snow, surfaces::ice}) {
        const Smoke smoke = after(staged_car({}, {0, 0, 15}, 1, surface), 1);
        EXPECT_GT(count(smoke), 5) << surface.id;
        EXPECT_EQ(count(smoke, ParticleShape::grit) > 0, surface.id != surfaces::asphalt.id);
        EXPECT_GT(SurfaceTable()[surface.id].mark.opacity, 0);
    }
}

TEST(Smoke, AFullPoolIsSharedByAllCarsAndAllocatesNothing) {
    Smoke smoke({.capacity = 200});
    std::vector<CarSnapshot> cars;
    cars.reserve(10);
    for (int i = 0; i < 10; ++i) cars.push_back(staged_car({100.0 * i, 0, 0}, {0, 0, 15}, 1));
    smoke.update(cars, frame);
    const auto skid = [&] {
        for (int step = 0; step < 600; ++step) smoke.update(cars, frame);
    };
    EXPECT_EQ(allocations_in(skid), 0);
    EXPECT_LE(smoke.particles().size(), 200u);
    std::array<int, 10> of_car{};
    for (const Particle& puff : smoke.particles()) ++of_car.at(std::lround(puff.position.x / 100));
    EXPECT_GT(std::ranges::min(of_car), 10);
}

TEST(Smoke, ShrugsOffNaNAndRefusesImpossibleSettings) {
    Smoke smoke;
    CarSnapshot car = staged_car({}, {0, 0, 15}, 1), broken = staged_car({}, {0, NAN, 15}, 1);
    slide(smoke, car, 0.5f);
    slide(smoke, broken, 0.5f);
    smoke.update(car, INFINITY);
    const double before = count(smoke);
    slide(smoke, car, 0.5f);
    EXPECT_GT(count(smoke), before);
    for (const Particle& puff : smoke.particles()) EXPECT_TRUE(is_finite(puff.position));
    EXPECT_CONTAINS(refusal([] { Smoke({.capacity = 0}); }), "capacity");
}

TEST(Smoke, StaysWhereItWasWhenTheOriginShifts) {
    CarSnapshot car = staged_car({}, {0, 0, 15}, 1, surfaces::gravel);
    Smoke smoke;
    slide(smoke, car, 1);
    const std::vector<Particle> before(smoke.particles().begin(), smoke.particles().end());
    shift_origin(car, {500, 3, 0});
    smoke.update(car, 0);
    ASSERT_GT(before.size(), 10u);
    for (std::size_t i = 0; i < before.size(); ++i)
        EXPECT_LT(length(smoke.particles()[i].position + car.origin - before[i].position), 1e-9);
}

TEST(Smoke, GritFallsByItsCarsGravity) {
    CarSnapshot car = staged_car({}, {0, 0, 15}, 1, surfaces::gravel);
    car.gravity = {0, -1.62f, 0};
    Smoke smoke;
    slide(smoke, car, 0.2f);
    const Particle before = *std::ranges::find(smoke.particles(), ParticleShape::grit, &Particle::shape);
    smoke.update(car, frame);
    const Particle later = *std::ranges::find(smoke.particles(), before.seed, &Particle::seed);
    EXPECT_NEAR(later.velocity.y - before.velocity.y, -1.62 * frame, 1e-5);
}

}  // namespace
}  // namespace chicane::test
