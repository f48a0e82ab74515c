#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

#include "chicane/clip.hpp"
#include "chicane/output_file.hpp"
#include "chicane/sound_settings.hpp"

struct sf_private_tag;

namespace chicane::app {

using SoundFile = std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)>;

/// WAV, Ogg or FLAC, mixed down to mono. Throws an Error that names the file.
[[nodiscard]] Clip read_clip(const std::filesystem::path& path);

/// Every clip that the settings name. Throws an Error that names the key and the file.
[[nodiscard]] PerLoop<Clip> read_clips(const SoundSettings& sound);

/// 16-bit PCM, written whole or not at all.
class WavWriter {
public:
    WavWriter(const std::filesystem::path& path, int channels, int sample_rate);

    void write(std::span<const std::int16_t> samples);
    void write(std::span<const float> samples);
    void commit();

private:
    OutputFile file_;
    SoundFile sound_{nullptr, nullptr};
};

}  // namespace chicane::app
