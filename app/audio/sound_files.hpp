#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "chicane/clip.hpp"
#include "chicane/sound_settings.hpp"
#include "files/output_file.hpp"

struct sf_private_tag;

namespace chicane::app {

/// WAV, Ogg or FLAC, mixed down to mono. Throws an Error that names the file.
[[nodiscard]] Clip read_clip(const std::filesystem::path& path);

/// Every clip that the settings name. Throws an Error that names the key and the file.
[[nodiscard]] PerLoop<Clip> read_clips(const SoundSettings& sound);

/// 16-bit PCM, written whole or not at all.
class WavWriter {
public:
    WavWriter(const std::filesystem::path& path, int channels, int sample_rate);
    ~WavWriter();
    WavWriter(const WavWriter&) = delete;
    WavWriter& operator=(const WavWriter&) = delete;

    void write(std::span<const std::int16_t> samples);
    void write(std::span<const float> samples);
    void commit();

private:
    OutputFile file_;
    sf_private_tag* sound_ = nullptr;
};

}  // namespace chicane::app
