#include <atomic>
#include <thread>

#include "chicane/builtin_host.hpp"
#include "chicane/clip_mixer.hpp"
#include "chicane/listener.hpp"
#include "sound/listening.hpp"
#include "support/allocations.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

CarSnapshot sliding(float speed, float skid = 1, const Surface& surface = surfaces::asphalt, int wheels = 4) {
    return staged_car({}, {0, 0, speed}, skid, surface, wheels);
}

Samples heard(const CarSnapshot& car, const SoundSettings& sound = {}, double seconds = 0.5) {
    return steady(CarSound(sounding(sound)), car, seconds);
}

/// With nothing but impacts to be heard.
Samples impacts_of(const Drive& drive, const Log& log) {
    CarSettings car = drive.car;
    car.sound = {.engine_volume = 0, .skid_volume = 0, .road_volume = 0, .wind_volume = 0};
    CarVoice voice(CarSound(CarModel(car)), 1);
    Samples sound;
    for (const CarSnapshot& step : log) append(sound, play(voice, step, frame));
    return sound;
}

TEST(Squeal, IsAToneNearOneKilohertzThatGrowsAndRisesWithSlip) {
    const Samples slow = heard(sliding(3)), fast = heard(sliding(25));
    EXPECT_GT(band_level(fast, 1000, 1250), 8 * band_level(fast, 400, 700));
    EXPECT_GT(band_level(slow, 750, 900), 3 * band_level(slow, 1000, 1100));
    EXPECT_GT(rms(fast), 1.4 * rms(slow));
    EXPECT_GT(rms(fast), 2.5 * rms(heard(sliding(25, 0.3f))));
}

TEST(Squeal, IsOneVoiceWhicheverAndHoweverManyWheelsSlide) {
    const auto only = [](int wheel) {
        CarSnapshot car = sliding(15, 0);
        car.wheel[wheel] = sliding(15).wheel[wheel];
        return heard(car, {.road_volume = 0});
    };
    EXPECT_EQ(only(0), only(3));

    // Four voices would be twice as loud as one, or four times if they were in phase.
    EXPECT_GT(rms(heard(sliding(15))), rms(only(0)));
    EXPECT_LT(rms(heard(sliding(15))), 1.5 * rms(only(0)));
}

TEST(Squeal, OneStepOfSlipMakesNoChirp) {
    for (const float dt : {1.0f / 240, 1.0f / 30, 0.1f}) {
        CarVoice voice(CarSound(sounding({.road_volume = 0, .wind_volume = 0})), 1);
        Samples sound = play(voice, sliding(30), dt, dt);
        append(sound, play(voice, sliding(30, 0), 0.3, dt));
        EXPECT_EQ(peak(sound), 0) << dt;
    }
}

TEST(Surfaces, OnlyAsphaltSquealsAndEachOtherHasItsOwnNoise) {
    const auto tilt = [](const Surface& surface) {
        ClipMixer mixer(sounding());
        for (int step = 0; step < 30; ++step)
            EXPECT_EQ(mixer.update(sliding(15, 1, surface), frame).skid.volume, 0);
        const Samples sound = heard(sliding(15, 1, surface));
        EXPECT_GT(rms(sound), 2 * rms(heard(sliding(15, 0, surface))));
        return band_level(sound, 2000, 4000) / band_level(sound, 200, 500);
    };
    EXPECT_GT(tilt(surfaces::snow), 1.5 * tilt(surfaces::grass));
    EXPECT_GT(tilt(surfaces::gravel), 1.5 * tilt(surfaces::snow));
    EXPECT_GT(tilt(surfaces::ice), tilt(surfaces::gravel));
}

TEST(Surfaces, AUsersOwnIsHeard) {
    constexpr Surface tiles{1, 0, 20};
    SurfaceTable table;
    table.set(tiles.id, {.sound = {.squeal = 0.5f}});
    const Samples sound = steady(CarSound(sounding(), {}, table), sliding(15, 1, tiles));
    EXPECT_PERCENT(rms(sound), rms(heard(sliding(15))) / 2, 15);
}

TEST(Noise, RoadAndWindGrowWithSpeedAndAreSilentAtRest) {
    EXPECT_EQ(peak(heard(sliding(0, 0))), 0);
    const SoundSettings road{.wind_volume = 0}, wind{.road_volume = 0};
    EXPECT_GT(rms(heard(sliding(40, 0), road)), 1.5 * rms(heard(sliding(10, 0), road)));
    EXPECT_GT(rms(heard(sliding(60, 0), wind)), 3 * rms(heard(sliding(30, 0), wind)));
    EXPECT_GT(rms(heard(sliding(20, 0, surfaces::gravel), road)), 2 * rms(heard(sliding(20, 0), road)));

    const CarSnapshot flying = sliding(40, 0, surfaces::asphalt, 0);
    EXPECT_EQ(peak(heard(flying, road)), 0);
    EXPECT_GT(rms(heard(flying, wind)), 0.003);
}

TEST(Impacts, AWallIsHeardWhenItIsHitAndLouderWhenItIsHitHarder) {
    const auto crash = [](float speed) {
        Drive drive;
        drive.host = HostKind::jolt;
        drive.scenario.start.speed = speed;
        drive.scenario.boxes.push_back({.center = {0, 1, 2.5f + speed}, .size = {10, 2, 1}});
        const Samples sound = impacts_of(drive, drive.run(1.5));
        EXPECT_EQ(peak(between(sound, 0, 0.7)), 0);
        return peak(sound);
    };
    EXPECT_GT(crash(2), 0.05);
    EXPECT_GT(crash(15), 1.8 * crash(2));
}

TEST(Impacts, ALandingThumpsAndHardBrakingDoesNot) {
    Drive drive;
    drive.on_each_axle([](AxleSettings& axle) { axle.brake_torque = 6000; });
    drive.scenario.start.speed = 30;
    EXPECT_EQ(peak(impacts_of(drive, drive.run(2, {{.t = 0.5, .brake = 1}}))), 0);
    drive.scenario.start.height = 1;
    const Samples sound = impacts_of(drive, drive.run(1));
    EXPECT_EQ(peak(between(sound, 0, 0.35)), 0);
    EXPECT_GT(peak(between(sound, 0.4, 0.7)), 0.2);
}

TEST(Impacts, ATeleportIsNoCrashAndAStrikeIsHeard) {
    CarVoice voice(CarSound(sounding({.wind_volume = 0})), 1);
    play(voice, {.velocity = {0, 0, 40}}, 0.2);
    EXPECT_EQ(peak(play(voice, {.teleports = 1}, 0.2)), 0);
    voice.strike(15);
    EXPECT_GT(peak(play(voice, {.teleports = 1}, 0.2)), 0.05);
}

TEST(Impacts, ARestoreIsSilentButACrashInTheStepAfterItIsNot) {
    BuiltinHost host;
    const CarModel model = sounding({.engine_volume = 0, .road_volume = 0, .wind_volume = 0});
    const CarId car = host.add(model, {.velocity = {0, 0, 10}, .gear = 0});
    std::array<std::byte, 256> bytes{};
    host.save(car, bytes);
    host.teleport(car, {.velocity = {0, 0, 13}, .gear = 0});
    CarVoice voice(CarSound(model), 1);
    play(voice, host.snapshot(car), 0.2);
    host.restore(car, bytes);
    host.step(1.0f / 60);
    EXPECT_EQ(peak(play(voice, host.snapshot(car), 0.2)), 0);

    host.restore(car, bytes);
    CarSnapshot struck = host.snapshot(car);
    struck.velocity = {};
    EXPECT_GT(peak(play(voice, struck, 0.2)), 0.05);
}

TEST(Voice, NeitherThreadAllocates) {
    for (const EngineSound mode : {EngineSound::synth, EngineSound::four_channel}) {
        CarVoice voice(CarSound(sounding({.engine = mode, .backfire = 1, .turbo = 1})), 1);
        CarSnapshot car = sliding(20);
        car.gear_count = 5;
        car.wheel[1].hit.surface = surfaces::gravel;
        Samples samples(800);
        const auto drive = [&] {
            for (int step = 0; step < 60; ++step) {
                car.engine_rpm = static_cast<float>(1000 + 100 * step);
                voice.update(car, frame);
                voice.strike(5);
                voice.render(samples);
            }
        };
        EXPECT_EQ(allocations_in(drive), 0);
        EXPECT_GT(rms(samples), 0.05);
    }
}

TEST(Voice, GivesTheSameSamplesHoweverTheyAreAskedFor) {
    const CarSound sound(sounding());
    CarVoice whole(sound, 7), pieces(sound, 7);
    whole.update(revving(3000), frame);
    pieces.update(revving(3000), frame);
    Samples first(5050), second(5050);
    whole.render(first);
    for (std::size_t size = 1, done = 0; size <= 100; done += size++)
        pieces.render(std::span(second).subspan(done, size));
    EXPECT_GT(rms(first), 0.01);
    EXPECT_EQ(first, second);
}

TEST(Voice, RendersOnOneThreadWhileAnotherUpdatesIt) {
    CarVoice voice(CarSound(sounding()), 1);
    std::atomic<bool> done = false;
    std::thread game([&] {
        for (int step = 0; !done; ++step) voice.update(revving(step % 2 == 0 ? 2000 : 6000), frame);
        voice.update(revving(4500), frame);
    });
    Samples samples(rate);
    for (int second = 0; second < 10; ++second) {
        voice.render(samples);
        EXPECT_LT(peak(samples), 1);
    }
    done = true;
    game.join();
    voice.render(samples);
    EXPECT_PERCENT(loudest_hz(between(samples, 0.5, 1), 60, 210), 150, 1);
}

TEST(Voice, RecoversFromNaNAndWildValues) {
    for (const EngineSound mode : {EngineSound::synth, EngineSound::four_channel}) {
        CarVoice voice(CarSound(sounding({.engine = mode})), 1);
        for (const float wild : {NAN, INFINITY, -1e30f, 1e30f}) {
            CarSnapshot car = sliding(wild, wild);
            car.gear_count = car.wheel_count = 99;
            car.engine_rpm = car.engine_load = car.throttle = car.wheel[0].compression = wild;
            voice.update(car, wild);
            voice.strike(wild);
            EXPECT_LT(rms(play(voice, car, 0.2)), 1);
        }
        play(voice, revving(4000), 1);
        EXPECT_PERCENT(loudest_hz(play(voice, revving(4000), 0.5), 100, 180), 4000.0 / 30, 1);
    }
}

TEST(Placement, IsFullWithinFiveMetresThenFallsAndEndsAtMaxDistance) {
    const auto at = [](double metres) {
        return place_voice({.center_of_mass = {1e7, 0, metres}}, {.pose = {{1e7, 0, 0}}},
                           {.max_distance = 100});
    };
    EXPECT_EQ(at(0).gain, 1);
    EXPECT_EQ(at(0).pitch, 1);
    EXPECT_EQ(at(5).gain, 1);
    EXPECT_FLOAT_EQ(at(20).gain, 0.25f);
    EXPECT_FLOAT_EQ(at(90).gain, 5.0f / 90);
    EXPECT_TRUE(at(99.9).in_range);
    EXPECT_LT(at(99.9).gain, 0.002f);
    EXPECT_FALSE(at(100.1).in_range);
    EXPECT_FALSE(at(NAN).in_range);
}

TEST(Placement, ShiftsPitchByDopplersLawAndItsLevel) {
    const auto pitch = [](float car_speed, float listener_speed, float level = 1) {
        return place_voice({.center_of_mass = {0, 0, -50}, .velocity = {0, 0, car_speed}},
                           {.velocity = {0, 0, listener_speed}}, {.doppler_level = level})
            .pitch;
    };
    EXPECT_NEAR(pitch(40, 0), 343.0 / 303, 1e-5);
    EXPECT_NEAR(pitch(-40, 0), 343.0 / 383, 1e-5);
    EXPECT_NEAR(pitch(0, -40), 383.0 / 343, 1e-5);
    EXPECT_NEAR(pitch(40, 0, 0.5f), 343.0 / 323, 1e-5);
    EXPECT_EQ(pitch(40, 40), 1);
    EXPECT_EQ(pitch(40, 0, 0), 1);
    EXPECT_NEAR(pitch(500, 0), 3, 1);
}

}  // namespace
}  // namespace chicane::test
