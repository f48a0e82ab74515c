#include "commands/effects_recorder.hpp"

#include <iomanip>

#include "chicane/skid_marks.hpp"
#include "files/output_file.hpp"
#include "math/vector.hpp"

namespace chicane::app {

class EffectsRecorder::Marks {
public:
    explicit Marks(const std::filesystem::path& path) : file_(path) {}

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

class EffectsRecorder::Sound {};

EffectsRecorder::EffectsRecorder(const Scenario&, const CarSnapshot&, const std::filesystem::path& marks,
                                 const std::filesystem::path& wav) {
    if (!marks.empty()) marks_ = std::make_unique<Marks>(marks);
    if (!wav.empty()) throw Error("--wav is not built yet");
}

EffectsRecorder::~EffectsRecorder() = default;

void EffectsRecorder::record(const ScenarioRun& run) {
    if (marks_) marks_->record(run.snapshot(), run.time_step());
}

void EffectsRecorder::commit() {
    if (marks_) marks_->commit();
}

}  // namespace chicane::app
