#pragma once

#include <AL/al.h>
#include <AL/alc.h>

#include "audio/mixer.hpp"
#include "chicane/car_voice.hpp"

namespace chicane::app {

/// An OpenAL device and its context. OpenAL has one current context, so there may be one of these at a time.
class Device {
public:
    explicit Device(MixerOutput output);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] bool is_open() const { return context_ != nullptr; }
    void render(std::span<std::int16_t> stereo);

private:
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
};

/// A voice that OpenAL pulls from its own thread, as fast as the Doppler shift needs.
class PlayingVoice {
public:
    PlayingVoice(const CarSound& sound, std::uint32_t seed, const VoicePlacement& placement);
    ~PlayingVoice();
    PlayingVoice(const PlayingVoice&) = delete;
    PlayingVoice& operator=(const PlayingVoice&) = delete;

    [[nodiscard]] CarVoice& voice() { return voice_; }

    void place(const VoicePlacement& placement);

private:
    CarVoice voice_;
    ALuint buffer_ = 0, source_ = 0;
};

/// A tone that plays once.
class Beep {
public:
    Beep(float hertz, float seconds);
    ~Beep();
    Beep(const Beep&) = delete;
    Beep& operator=(const Beep&) = delete;

private:
    ALuint buffer_ = 0, source_ = 0;
};

}  // namespace chicane::app
