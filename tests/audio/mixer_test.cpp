#include "audio/mixer.hpp"

#include <sndfile.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "audio/sound_files.hpp"
#include "sound/listening.hpp"
#include "support/drive.hpp"

namespace chicane::test {
namespace {

namespace fs = std::filesystem;
using app::Mixer;
using app::MixerOutput;

struct Stereo {
    Samples left, right;
};

class Audio : public testing::Test {
protected:
    Audio() { fs::create_directories(folder); }
    ~Audio() override { fs::remove_all(folder); }

    /// A second of tone in the last channel.
    [[nodiscard]] std::string write_tone(const std::string& name, double hz,
                                         int format = SF_FORMAT_WAV | SF_FORMAT_FLOAT, int file_rate = rate,
                                         int channels = 1) const {
        SF_INFO info{.samplerate = file_rate, .channels = channels, .format = format};
        const app::SoundFile file(sf_open((folder / name).c_str(), SFM_WRITE, &info), sf_close);
        Samples frames;
        for (const float sample : tone(hz, file_rate)) {
            frames.resize(frames.size() + channels);
            frames.back() = sample * static_cast<float>(channels);
        }
        sf_write_float(file.get(), frames.data(), std::ssize(frames));
        return folder / name;
    }

    /// At idle it plays the clip as it is, and nothing else.
    static CarModel playing(const std::string& clip) {
        return sounding({.engine = EngineSound::simple,
                         .high_accel = clip,
                         .high_pitch_multiplier = 1,
                         .max_distance = 100,
                         .wind_volume = 0});
    }

    static CarSnapshot car_at(const Point& place, const Vec3& velocity = {}) {
        return {.center_of_mass = place, .velocity = velocity, .engine_rpm = 1000, .gear_count = 1};
    }

    static void listen(Mixer& mixer, std::span<const CarSnapshot> cars, const Listener& listener, int frames,
                       Stereo& sound) {
        mixer.update(cars, listener, static_cast<float>(frames) / rate);
        std::vector<std::int16_t> both(2 * static_cast<std::size_t>(frames));
        mixer.render(both);
        for (std::size_t i = 0; i < both.size(); ++i)
            (i % 2 == 0 ? sound.left : sound.right).push_back(both[i] / 32768.0f);
    }

    /// Half a second, once it has settled.
    static Stereo listen(Mixer& mixer, const std::vector<CarSnapshot>& cars, const Listener& listener = {}) {
        Stereo settling, sound;
        listen(mixer, cars, listener, rate / 2, settling);
        listen(mixer, cars, listener, rate / 2, sound);
        return sound;
    }

    /// Returns the exit status, and leaves what it printed in `said`.
    int chicane(const std::string& arguments) {
        const std::string command =
            "cd '" + folder.string() + "' && '" CHICANE_PROGRAM_PATH "' " + arguments + " >said 2>&1";
        const int status = std::system(command.c_str());
        std::getline(std::ifstream(folder / "said"), said, '\0');
        return WEXITSTATUS(status);
    }

    Samples read_wav(const std::string& name, int channels) {
        SF_INFO info{};
        const app::SoundFile file(sf_open((folder / name).c_str(), SFM_READ, &info), sf_close);
        EXPECT_EQ(info.samplerate, 48000) << name;
        EXPECT_EQ(info.channels, channels);
        EXPECT_EQ(info.format, SF_FORMAT_WAV | SF_FORMAT_PCM_16);
        Samples samples(info.frames * info.channels);
        sf_read_float(file.get(), samples.data(), std::ssize(samples));
        return samples;
    }

    const fs::path folder = fs::temp_directory_path() / ("chicane-audio-" + std::to_string(getpid()));
    std::string said;
};

TEST_F(Audio, ACarOnTheLeftIsHeardOnTheLeft) {
    Mixer mixer(MixerOutput::memory);
    mixer.add(sounding());
    const Stereo left = listen(mixer, {car_at({10, 0, 0})}), right = listen(mixer, {car_at({-10, 0, 0})});
    EXPECT_GT(rms(left.left), 3 * rms(left.right));
    EXPECT_GT(rms(right.right), 3 * rms(right.left));
    const Stereo ahead = listen(mixer, {car_at({0, 0, 10})});
    EXPECT_PERCENT(rms(ahead.left), rms(ahead.right), 1);

    // Once the listener has turned left, what was ahead is on the right.
    const Stereo turned =
        listen(mixer, {car_at({0, 0, 10})}, {.pose = {.rotation = rotation_about({0, 1, 0}, pi / 2)}});
    EXPECT_GT(rms(turned.right), 3 * rms(turned.left));
}

TEST_F(Audio, AVoiceFallsWithDistanceIsReleasedBeyondMaxDistanceAndComesBack) {
    Mixer mixer(MixerOutput::memory);
    mixer.add(playing(write_tone("a.wav", 500)));
    const auto level_at = [&](double metres) { return rms(listen(mixer, {car_at({0, 0, metres})}).left); };
    const double near = level_at(4);
    EXPECT_PERCENT(level_at(20), near / 4, 5);
    EXPECT_LT(level_at(101), 1e-4);
    EXPECT_EQ(mixer.voices(), 0u);
    EXPECT_PERCENT(level_at(4), near, 1);
    EXPECT_EQ(mixer.voices(), 1u);
}

TEST_F(Audio, DopplerShiftsThePitchWithoutAliasing) {
    Mixer mixer(MixerOutput::memory);
    mixer.add(playing(write_tone("a.wav", 12000)));
    const Samples sound = listen(mixer, {car_at({0, 0, 4}, {0, 0, -40})}).left;
    const double shift = 343.0 / 303;
    const Sound moment = between(sound, 0, 0.02);
    EXPECT_PERCENT(loudest_hz(moment, 11000, 15000), 12000 * shift, 0.3);
    EXPECT_LT(amplitude(moment, rate - (rate - 12000) * shift), amplitude(moment, 12000 * shift) / 316);
}

TEST_F(Audio, UnevenFramesAndCameraCutsCauseNoWarble) {
    Mixer mixer(MixerOutput::memory);
    mixer.add(playing(write_tone("a.wav", 1000)));
    Stereo sound;
    for (int step = 0; step < 120; ++step) {
        const CarSnapshot car =
            car_at({0, 0, 50.0 * static_cast<double>(sound.left.size()) / rate}, {0, 0, 50});
        const Listener camera{{car.center_of_mass - Vec3{0, 0, step / 20 % 2 == 0 ? 4.0f : 30.0f}},
                              car.velocity};
        listen(mixer, {&car, 1}, camera, 200 + step * 7919 % 2000, sound);
    }
    for (int part = 2; part < 40; ++part)
        EXPECT_PERCENT(loudest_hz(between(sound.left, 0.05 * part, 0.05 * (part + 1)), 950, 1050), 1000, 0.2);
    EXPECT_LT(sharpest_bend(sound.left), 1.2 * peak(sound.left) * std::pow(turn * 1000 / rate, 2));
}

TEST_F(Audio, CarsComeAndGoAndAPauseFadesWithoutAClick) {
    Mixer mixer(MixerOutput::memory);
    mixer.add(playing(write_tone("a.wav", 500)));
    mixer.add(playing(write_tone("b.wav", 700)));
    const CarSnapshot car = car_at({0, 0, 4});
    EXPECT_GT(amplitude(listen(mixer, {car, car}).left, 500), 0.05);
    mixer.remove(0);
    Stereo sound = listen(mixer, {car});
    EXPECT_LT(amplitude(sound.left, 500), 1e-4);
    EXPECT_GT(amplitude(sound.left, 700), 0.05);

    mixer.set_paused(true);
    listen(mixer, {&car, 1}, {}, rate / 2, sound);
    EXPECT_LT(sharpest_bend(sound.left), 1.3 * peak(sound.left) * std::pow(turn * 700 / rate, 2));
    EXPECT_LT(peak(between(sound.left, 0.8, 1)), 1e-4);
    mixer.set_paused(false);
    mixer.replace(0, playing(folder / "a.wav"));
    EXPECT_GT(amplitude(listen(mixer, {car}).left, 500), 0.05);
}

TEST_F(Audio, PlaysWavOggAndFlacAtAnyRateAndInStereo) {
    for (const std::string& clip : {write_tone("a.wav", 500, SF_FORMAT_WAV | SF_FORMAT_PCM_24, 96000),
                                    write_tone("b.ogg", 500, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2),
                                    write_tone("c.flac", 500, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 22050, 2)}) {
        const CarModel model = playing(clip);
        const Samples sound =
            steady(CarSound(model, app::read_clips(model.settings().sound)), car_at({}), 0.1);
        EXPECT_PERCENT(amplitude(sound, 500), 0.2, 5) << clip;
    }
}

TEST_F(Audio, AMissingOrBrokenClipIsNamed) {
    std::ofstream(folder / "text.wav") << "not a sound";
    for (const std::string& whole :
         {write_tone("cut.wav", 500), write_tone("cut.ogg", 500, SF_FORMAT_OGG | SF_FORMAT_VORBIS),
          write_tone("cut.flac", 500, SF_FORMAT_FLAC | SF_FORMAT_PCM_16)})
        fs::resize_file(whole, fs::file_size(whole) - 300);
    Mixer mixer(MixerOutput::memory);
    for (const char* name : {"absent.wav", "text.wav", "cut.wav", "cut.ogg", "cut.flac"}) {
        const std::string message = refusal([&] { mixer.add(playing(folder / name)); });
        EXPECT_CONTAINS(message, name);
        EXPECT_CONTAINS(message, "sound.high_accel");
    }
}

// In a process of its own, since OpenAL reads its settings once.
TEST(AudioDeathTest, WithNoSoundCardTheMixerSaysSoOnceAndCarriesOn) {
    const auto play_on = [] {
        setenv("ALSOFT_DRIVERS", "wave", 1);  // With no file to write, this one cannot open.
        Mixer mixer;
        mixer.add(sounding());
        const CarSnapshot car = revving(3000);
        for (int step = 0; step < 10; ++step) mixer.update({&car, 1}, {}, frame);
        mixer.strike(0, 5);
        std::exit(static_cast<int>(mixer.voices()));
    };
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(play_on(), testing::ExitedWithCode(0), "^chicane: no sound card[^\n]*\n$");
}

TEST_F(Audio, TheSoundCommandWritesFiveLoops) {
    ASSERT_EQ(chicane("sound sports --out new/loops"), 0) << said;
    for (const std::string name : {"low_accel", "low_decel", "high_accel", "high_decel", "skid"}) {
        const Samples loop = read_wav("new/loops/" + name + ".wav", 1);
        EXPECT_NEAR(static_cast<double>(loop.size()) / rate, 2, 0.2);
        EXPECT_GT(rms(loop), 0.02);
    }
    EXPECT_EQ(chicane("sound sprots --out x"), 2);
    EXPECT_CONTAINS(said, "sprots");
}

TEST_F(Audio, SimWritesTheSameSoundAndMarksWithRollbackAsWithout) {
    std::ofstream(folder / "skid.toml")
        << "car = 'hatchback'\nduration = 2\nrate_hz = 70\n[start]\nspeed = 20\n"
           "[[input]]\nt = 1\nhandbrake = 1\n";
    ASSERT_EQ(chicane("sim skid.toml --wav a.wav --marks a.csv"), 0) << said;
    ASSERT_EQ(chicane("sim skid.toml --wav b.wav --marks b.csv --rollback 3"), 0) << said;
    const Samples sound = read_wav("a.wav", 2);
    ASSERT_EQ(sound.size(), 4u * rate);
    EXPECT_GT(rms(Sound(sound).last(rate)), 2 * rms(Sound(sound).first(rate)));
    EXPECT_EQ(sound, read_wav("b.wav", 2));

    std::string marks, again;
    std::getline(std::ifstream(folder / "a.csv"), marks, '\0');
    std::getline(std::ifstream(folder / "b.csv"), again, '\0');
    EXPECT_TRUE(marks.starts_with("strip,wheel,x,y,z,opacity\n1,2,"));
    EXPECT_EQ(marks, again);
}

}  // namespace
}  // namespace chicane::test
