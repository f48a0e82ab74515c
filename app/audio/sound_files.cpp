#include "audio/sound_files.hpp"

#include <sndfile.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <vector>

#include "chicane/error.hpp"
#include "platform/lfs_pointer.hpp"

namespace chicane::app {

namespace {

/// Some five minutes. A longer file was named by mistake, and would fill the memory.
constexpr std::size_t longest_clip = std::size_t{1} << 24;

/// libsndfile reads what there is of a file that was cut off, and says so only in its log.
bool is_cut_short(SNDFILE* file) {
    std::array<char, 4096> log{};
    sf_command(file, SFC_GET_LOG_INFO, log.data(), log.size());
    if (std::strstr(log.data(), "lacks an end-of-stream bit")) return true;

    // A WAV that was written to a pipe claims to be endless.
    const char* data = std::strstr(log.data(), "\ndata : ");
    const long long claimed = data ? std::strtoll(data + std::strlen("\ndata : "), nullptr, 10) : 0;
    return claimed > 0 && claimed < 0x7fff0000 && std::strstr(data, "(should be");
}

Clip decode(const std::filesystem::path& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) throw Error("there is no such file");
    refuse_lfs_pointer(path, "");
    SF_INFO format{};
    const SoundFile file(sf_open(path.string().c_str(), SFM_READ, &format), sf_close);
    if (!file) throw Error(sf_strerror(nullptr));

    constexpr sf_count_t chunk = 4096;
    std::vector<float> frames(chunk * format.channels), mono;
    while (const sf_count_t count = sf_readf_float(file.get(), frames.data(), chunk)) {
        for (sf_count_t i = 0; i < count; ++i) {
            const float* frame = frames.data() + i * format.channels;
            mono.push_back(std::accumulate(frame, frame + format.channels, 0.0f) / format.channels);
        }
        if (mono.size() > longest_clip) throw Error("it is too long for a loop");
    }
    if (sf_error(file.get()) != SF_ERR_NO_ERROR) throw Error(sf_strerror(file.get()));
    if (is_cut_short(file.get())) throw Error("it is cut short");
    return {mono, format.samplerate};
}

std::ostream& stream_of(void* file) {
    return static_cast<OutputFile*>(file)->stream();
}

sf_count_t tell(void* file) {
    return stream_of(file).tellp();
}

sf_count_t seek(sf_count_t offset, int from, void* file) {
    stream_of(file).seekp(offset, from == SEEK_SET   ? std::ios::beg
                                  : from == SEEK_CUR ? std::ios::cur
                                                     : std::ios::end);
    return tell(file);
}

sf_count_t measure(void* file) {
    const sf_count_t here = tell(file), end = seek(0, SEEK_END, file);
    seek(here, SEEK_SET, file);
    return end;
}

sf_count_t put(const void* bytes, sf_count_t count, void* file) {
    return stream_of(file).write(static_cast<const char*>(bytes), count) ? count : 0;
}

}  // namespace

Clip read_clip(const std::filesystem::path& path) {
    try {
        return decode(path);
    } catch (const Error& error) {
        throw Error("cannot play " + path.string() + ": " + error.what());
    }
}

PerLoop<Clip> read_clips(const SoundSettings& sound) {
    const auto read = [](const std::string& key, const std::string& path) {
        try {
            return path.empty() ? Clip() : read_clip(path);
        } catch (const Error& error) {
            throw SettingError("sound." + key, error.what());
        }
    };
    return {read("low_accel", sound.low_accel), read("low_decel", sound.low_decel),
            read("high_accel", sound.high_accel), read("high_decel", sound.high_decel),
            read("skid", sound.skid)};
}

WavWriter::WavWriter(const std::filesystem::path& path, int channels, int sample_rate) : file_(path) {
    SF_VIRTUAL_IO io{.get_filelen = measure, .seek = seek, .write = put, .tell = tell};
    SF_INFO format{
        .samplerate = sample_rate, .channels = channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    sound_ = {sf_open_virtual(&io, SFM_WRITE, &format, &file_), sf_close};
    file_.check();
    if (!sound_) throw Error("cannot write " + path.string() + ": " + sf_strerror(nullptr));
    sf_command(sound_.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
}

void WavWriter::write(std::span<const std::int16_t> samples) {
    sf_write_short(sound_.get(), samples.data(), std::ssize(samples));
    file_.check();
}

void WavWriter::write(std::span<const float> samples) {
    sf_write_float(sound_.get(), samples.data(), std::ssize(samples));
    file_.check();
}

void WavWriter::commit() {
    sound_.reset();
    file_.commit();
}

}  // namespace chicane::app
