#include "audio/device.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "chicane/vector_math.hpp"
#include "platform/system.hpp"

namespace chicane::app {

namespace {

/// A car is this large in metres, so that one close by does not flip from ear to ear.
constexpr float source_radius = 1.5f;

ALsizei AL_APIENTRY pull(void* voice, void* samples, ALsizei bytes) noexcept {
    static_cast<CarVoice*>(voice)->render({static_cast<float*>(samples), bytes / sizeof(float)});
    return bytes;
}

/// Under Doppler the default one would alias the treble of a clip. A synthesised car has too little to
/// matter.
ALint band_limited_resampler() {
    ALint index = alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1;
    while (index > 0 &&
           std::string_view(alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, index)) != "23rd order Sinc")
        --index;
    return index > 0 ? index : alGetInteger(AL_DEFAULT_RESAMPLER_SOFT);
}

/// With no sound card, ALSA would fill the terminal with lines about its configuration.
ALCdevice* open_speakers() {
    ALCdevice* device = nullptr;
    without_error_output([&] { device = alcOpenDevice(nullptr); });
    return device;
}

}  // namespace

Device::Device(MixerOutput output) {
    // clang-format off
    static constexpr ALCint plain_stereo[] = {
        ALC_FREQUENCY, mixer_rate,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_SHORT_SOFT,
        ALC_OUTPUT_MODE_SOFT, ALC_STEREO_BASIC_SOFT,
        ALC_HRTF_SOFT, ALC_FALSE,
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
        0};
    // clang-format on
    static constexpr ALCint as_the_user_likes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};

    const bool to_memory = output == MixerOutput::memory;
    device_ = to_memory ? alcLoopbackOpenDeviceSOFT(nullptr) : open_speakers();
    if (device_) context_ = alcCreateContext(device_, to_memory ? plain_stereo : as_the_user_likes);
    if (!context_) return;
    alcMakeContextCurrent(context_);
    alDistanceModel(AL_NONE);
}

Device::~Device() {
    if (context_) {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    if (device_) alcCloseDevice(device_);
}

void Device::render(std::span<std::int16_t> stereo) {
    alcRenderSamplesSOFT(device_, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
}

PlayingVoice::PlayingVoice(const CarSound& sound, std::uint32_t seed, const VoicePlacement& placement)
    : voice_(sound, seed, mixer_rate) {
    alGenBuffers(1, &buffer_);
    alBufferCallbackSOFT(buffer_, AL_FORMAT_MONO_FLOAT32, mixer_rate, pull, &voice_);
    alGenSources(1, &source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
    if (sound.settings().engine != EngineSound::synth || !sound.settings().skid.empty())
        alSourcei(source_, AL_SOURCE_RESAMPLER_SOFT, band_limited_resampler());
    alSourcef(source_, AL_SOURCE_RADIUS, source_radius);
    place(placement);
    alSourcePlay(source_);
}

PlayingVoice::~PlayingVoice() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(1, &buffer_);
}

void PlayingVoice::place(const VoicePlacement& placement) {
    // The voice glides to a new gain, where OpenAL would step.
    voice_.set_volume(placement.gain);

    // OpenAL's listener stays at the origin, facing -Z with +X to its right.
    alSource3f(source_, AL_POSITION, -placement.offset.x, placement.offset.y, -placement.offset.z);
    alSourcef(source_, AL_PITCH, placement.pitch);
}

Beep::Beep(float hertz, float seconds) {
    std::vector<float> samples(static_cast<std::size_t>(seconds * mixer_rate));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const float time = static_cast<float>(i) / mixer_rate;
        const float envelope = std::min({time / 0.005f, (seconds - time) / 0.05f, 1.0f});
        samples[i] = 0.3f * envelope * std::sin(2 * pi * hertz * time);
    }
    alGenBuffers(1, &buffer_);
    alBufferData(buffer_, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(float)), mixer_rate);
    alGenSources(1, &source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
    alSourcePlay(source_);
}

Beep::~Beep() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(1, &buffer_);
}

}  // namespace chicane::app
