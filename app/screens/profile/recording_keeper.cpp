#include "screens/profile/recording_keeper.hpp"

#include <algorithm>

#include "chicane/output_file.hpp"
#include "chicane/recording_file.hpp"
#include "platform/system.hpp"

namespace chicane::app {

using namespace std::chrono_literals;

constexpr RecordingKeeper::Clock::duration shortest_period = 5s;

RecordingKeeper::RecordingKeeper(std::filesystem::path path, Clock::time_point now)
    : path_(std::move(path)),
      is_stream_(OutputFile::is_stream(path_)),
      start_(now),
      due_(now + shortest_period) {
    // A name such as /dev/stdout no longer leads to its file once that has been replaced.
    std::error_code missing;
    if (!is_stream_ && std::filesystem::exists(path_, missing)) {
        const std::filesystem::path destination = OutputFile::destination_of(path_);
        if (std::filesystem::exists(destination, missing)) path_ = destination;
    }
}

void RecordingKeeper::update(const Recording& recording, Clock::time_point now) {
    if (is_stream_ || now < due_ || recording.duration() == written_duration_) return;
    if (writing_.valid() && writing_.wait_for(0s) != std::future_status::ready) return;
    // The file is written whole each time, so a long drive writes it less often.
    due_ = now + std::max(shortest_period, (now - start_) / 20);
    written_duration_ = recording.duration();
    writing_ = std::async(std::launch::async, write_recording_file, path_, recording);
}

void RecordingKeeper::finish(const Recording& recording) {
    // Ctrl-C while the game loads must not put an empty recording in the place of an older one.
    if (recording.duration() == 0 && StopSignals::asked()) return;
    if (writing_.valid()) writing_.wait();
    write_recording_file(path_, recording);
}

}  // namespace chicane::app
