#include "chicane/clip_mixer.hpp"
#include "sound/listening.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

const SoundSettings four_channel{.engine = EngineSound::four_channel};

PerLoop<Clip> tone_clips() {
    return {{tone(100), rate}, {tone(150), rate}, {tone(880), rate}, {tone(1240), rate}};
}

Samples at_pitch(const Clip& clip, float pitch, double seconds = 0.5) {
    const SoundSettings sound{.engine = EngineSound::simple,
                              .low_pitch_min = pitch,
                              .low_pitch_max = pitch,
                              .high_pitch_multiplier = 1};
    return steady(CarSound(sounding(sound), {.high_accel = clip}), revving(1000), seconds);
}

TEST(ClipMixer, GivesThePitchesAndEasedVolumesOfFourChannels) {
    SoundSettings sound = four_channel;
    sound.pitch_multiplier = 2;
    ClipMixer mixer(sounding(sound));

    // At 35% of the revs, high = 0.25. Eased, 0.25, 0.75, 0.8 and 0.2 are 0.4375, 0.9375, 0.96 and 0.36.
    const PerLoop<ClipLevel> mix = mixer.update(revving(3100, 0.8f), frame);
    EXPECT_NEAR(mix.low_accel.volume, 0.9375 * 0.96, 1e-5);
    EXPECT_NEAR(mix.low_decel.volume, 0.9375 * 0.36, 1e-5);
    EXPECT_NEAR(mix.high_accel.volume, 0.4375 * 0.96, 1e-5);
    EXPECT_NEAR(mix.high_decel.volume, 0.4375 * 0.36, 1e-5);
    EXPECT_NEAR(mix.low_decel.pitch, 2 * 2.75, 1e-5);
    EXPECT_NEAR(mix.high_decel.pitch, 2 * 2.75 / 4, 1e-5);
    EXPECT_EQ(mix.skid.volume, 0);
    EXPECT_EQ(mixer.update(revving(9000), frame).low_accel.pitch, 2 * 6);
}

TEST(Clips, AVoicePlaysFourChannelsAsTheyAreMixed) {
    const Samples sound = steady(CarSound(sounding(four_channel), tone_clips()), revving(3100, 0.8f));
    EXPECT_PERCENT(amplitude(sound, 100 * 2.75), 0.2 * 0.9375 * 0.96, 1);
    EXPECT_PERCENT(amplitude(sound, 150 * 2.75), 0.2 * 0.9375 * 0.36, 1);
    EXPECT_PERCENT(amplitude(sound, 880 * 2.75 / 4), 0.2 * 0.4375 * 0.96, 1);
    EXPECT_PERCENT(amplitude(sound, 1240 * 2.75 / 4), 0.2 * 0.4375 * 0.36, 1);
}

TEST(Clips, SimpleModePlaysHighAccelAloneAtFullVolume) {
    const Samples sound =
        steady(CarSound(sounding({.engine = EngineSound::simple}), tone_clips()), revving(1000, 0));
    EXPECT_PERCENT(amplitude(sound, 220), 0.2, 1);
    EXPECT_PERCENT(rms(sound), 0.2 / std::sqrt(2), 1);
}

TEST(Clips, StabsOfThrottleJumpsOfRevsAndTheLastFadeDoNotClick) {
    CarVoice voice(CarSound(sounding(four_channel), tone_clips()), 1);
    Samples sound(10);
    for (int stab = 0; stab < 20; ++stab)
        append(sound, play(voice, revving(stab % 3 == 0 ? 7000 : 1000, static_cast<float>(stab % 2)), 0.1));
    voice.set_volume(0);
    EXPECT_FALSE(voice.faded_out());
    append(sound, play(voice, revving(7000), 0.3));
    EXPECT_TRUE(voice.faded_out());
    EXPECT_EQ(sound.back(), 0);
    EXPECT_LT(sharpest_bend(sound), peak(sound) * std::pow(turn * 1240 * 1.5 / rate, 2));
}

TEST(Clips, WhatWouldAliasIsUnderMinus50Decibels) {
    for (const int clip_rate : {44100, 96000}) {
        for (const float pitch : {1.3f, 1.99f, 2.01f, 3.7f, 6.0f, 19.0f}) {
            for (const double heard : {24100.0, 26000.0, 40000.0}) {
                const double hz = std::ceil(heard / pitch);
                if (hz > clip_rate / 2.0) continue;
                EXPECT_LT(peak(at_pitch({tone(hz, clip_rate), clip_rate}, pitch, 0.05)), 0.2 / 316)
                    << hz << " x " << pitch;
            }
        }
    }
}

TEST(Clips, ATonePlayedAtAnyPitchStaysPureWithin50Decibels) {
    for (const float pitch : {0.25f, 0.93f, 1.0f, 1.5f, 5.3f}) {
        const double hz = std::round(13000 / std::max(pitch, 1.0f)), heard = hz * pitch;
        const Samples sound = at_pitch({tone(hz, 44100), 44100}, pitch, 0.2);
        EXPECT_PERCENT(amplitude(sound, heard), 0.2, 2);

        // Three taps take the tone out exactly, and leave the images.
        Samples rest;
        const double twice_cosine = 2 * std::cos(turn * heard / rate);
        for (std::size_t i = 2; i < sound.size(); ++i)
            rest.push_back(static_cast<float>(sound[i] - twice_cosine * sound[i - 1] + sound[i - 2]));
        EXPECT_LT(peak(rest), 0.2 / 316) << pitch;
    }
}

TEST(Clips, ALoopWhoseEndsDoNotMeetIsMended) {
    EXPECT_LT(sharpest_bend(at_pitch({tone(200.25), rate}, 1, 1.2)), 0.005);
}

TEST(Clips, TwoCarsStartAtDifferentPoints) {
    const CarSound sound(sounding({.engine = EngineSound::simple}));
    Samples both = steady(sound, revving(4000), 0.5, 1);
    const Samples other = steady(sound, revving(4000), 0.5, 2);
    for (std::size_t i = 0; i < both.size(); ++i) both[i] -= other[i];
    EXPECT_GT(rms(both), 0.3 * rms(other));
}

TEST(Clips, OneThatIsLeftOutIsSynthesisedAtTheTrueRevs) {
    for (const EngineSound mode : {EngineSound::simple, EngineSound::four_channel}) {
        const Samples sound = steady(CarSound(sounding({.engine = mode})), revving(4000));
        EXPECT_PERCENT(loudest_hz(sound, 100, 180), 4000.0 / 30, 1);
        EXPECT_GT(rms(sound), 0.05);
    }
}

TEST(Clips, ASkidClipTakesThePlaceOfTheSqueal) {
    const CarSnapshot car = staged_car({}, {0, 0, 10}, 1, surfaces::asphalt, 4);
    ClipMixer mixer(sounding());
    ClipLevel level;
    for (int step = 0; step < 30; ++step) level = mixer.update(car, frame).skid;
    const Samples sound = steady(CarSound(sounding(), {.skid = {tone(3000), rate}}), car);
    EXPECT_NEAR(level.volume, 1, 0.01);
    EXPECT_PERCENT(amplitude(sound, 3000 * level.pitch), 0.2, 3);
    EXPECT_LT(rms(sound), 0.15);
}

TEST(Clips, ShortOnesPlayAndImpossibleOnesAreRefused) {
    const Samples one_cycle{0, 0.2f, 0, -0.2f};
    EXPECT_PERCENT(amplitude(at_pitch({one_cycle, 4000}, 1), 1000), 0.2, 2);
    EXPECT_EQ(peak(at_pitch({one_cycle, 96000}, 20)), 0);
    EXPECT_CONTAINS(refusal([] { Clip(Samples{}, rate); }), "no samples");
    EXPECT_CONTAINS(refusal([] { Clip(Samples{0, NAN, 0}, rate); }), "NaN");
    EXPECT_CONTAINS(refusal([&] { Clip(one_cycle, 0); }), "sample_rate");
}

TEST(Loops, AreSeamlessAndLeaveHeadroom) {
    for (const CarModel& model :
         {sounding(), sounding({.cylinders = 8, .muffler = 0, .turbo = 1}), sounding({}, 0)}) {
        const PerLoop<Samples> loops = synthesise_loops(model);
        for (const Samples& loop :
             {loops.low_accel, loops.low_decel, loops.high_accel, loops.high_decel, loops.skid}) {
            Samples seam(loop.end() - rate / 10, loop.end());
            seam.insert(seam.end(), loop.begin(), loop.begin() + rate / 10);
            EXPECT_LE(sharpest_bend(Sound(seam).subspan(rate / 10 - 2, 4)), sharpest_bend(loop));
            EXPECT_PERCENT(rms(between(seam, 0.1, 0.2)), rms(loop), 30);
            EXPECT_GT(rms(loop), 0.01);
            EXPECT_LT(peak(loop), 1);
        }
        EXPECT_GT(rms(loops.high_accel), 1.5 * rms(loops.high_decel));
    }
}

}  // namespace
}  // namespace chicane::test
