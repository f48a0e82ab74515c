#pragma once

#include <iomanip>
#include <vector>

#include "audio/mixer.hpp"
#include "audio/sound_files.hpp"
#include "chicane/camera.hpp"
#include "chicane/output_file.hpp"
#include "chicane/skid_marks.hpp"
#include "chicane/vector_math.hpp"
#include "files/scenario.hpp"

namespace chicane::app {

/// Writes the file of `chicane sim --marks`.
class MarksRecorder {
public:
    explicit MarksRecorder(const std::filesystem::path& path) : file_(path) {}

    void record(const CarSnapshot& car, float dt) {
        // Vertices are floats, which keep to a tenth of a millimetre within a kilometre of their origin.
        if (length(car.pose.position - marks_.origin()) > 1000) marks_.set_origin(car.pose.position);
        marks_.update(car, dt);
    }

    void commit() {
        std::ostream& out = file_.stream();
        out << "strip,wheel,x,y,z,opacity\n" << std::fixed << std::setprecision(5);
        const std::span<const MarkVertex> vertices = marks_.vertices();
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const MarkSource source = marks_.source(i / 4);
            if (source.strip == 0) continue;
            const Point at = marks_.origin() + vertices[i].position;
            out << source.strip << ',' << source.wheel << ',' << at.x << ',' << at.y << ',' << at.z << ','
                << marks_.faded_opacity(vertices[i]) << '\n';
        }
        file_.commit();
    }

private:
    OutputFile file_;
    SkidMarks marks_;
};

/// Writes the file of `chicane sim --wav`.
class SoundRecorder {
public:
    SoundRecorder(const Scenario& scenario, const CarSnapshot& start, const std::filesystem::path& path)
        : file_(path, 2, mixer_rate), stand_(scenario.listener.position) {
        if (scenario.duration > longest_wav) throw Error("--wav: a WAV file holds at most 6 hours");
        mixer_.add(scenario.car);
        tell_mixer(start, 0);
    }

    void record(const CarSnapshot& car, double time, float dt) {
        tell_mixer(car, dt);
        const std::int64_t due = std::llround(time * mixer_rate);
        samples_.resize(2 * (due - frames_));
        frames_ = due;
        mixer_.render(samples_);
        file_.write(samples_);
    }

    void commit() { file_.commit(); }

private:
    static constexpr double longest_wav = 6 * 3600;

    void tell_mixer(const CarSnapshot& car, float dt) {
        const CameraView view =
            stand_ ? CameraView{.pose = {convert<double>(*stand_)}} : camera_.update(car, dt);
        mixer_.update({&car, 1}, {view.pose, view.velocity}, dt);
    }

    WavWriter file_;
    std::optional<Vec3> stand_;
    ChaseCamera camera_;
    Mixer mixer_{MixerOutput::memory};
    std::vector<std::int16_t> samples_;
    std::int64_t frames_ = 0;
};

}  // namespace chicane::app
