#include "panel/telemetry_log.hpp"

#include "chicane/output_file.hpp"
#include "chicane/telemetry.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

void TelemetryLog::add(const CarSnapshot& car, float dt) {
    constexpr float gravity = 9.81f, lag = 0.06f;
    if (!samples_.empty() && samples_.back().car.wheel_count != car.wheel_count) samples_.clear();
    Sample sample{samples_.empty() ? 0 : samples_.back().time + dt, car};
    if (!samples_.empty() && samples_.back().car.teleports == car.teleports) {
        const Sample& last = samples_.back();
        const Vec3 g = (car.velocity - last.car.velocity) * (1 / (dt * gravity));
        const Vec3 nose = basis_of(car.pose.rotation).forward;
        const float heading = std::atan2(nose.x, nose.z), share = 1 - std::exp(-dt / lag);
        sample.rightward_g =
            std::lerp(last.rightward_g, g.z * std::sin(heading) - g.x * std::cos(heading), share);
        sample.forward_g =
            std::lerp(last.forward_g, g.x * std::sin(heading) + g.z * std::cos(heading), share);
    }
    samples_.push_back(sample);
    while (sample.time - samples_.front().time > kept_seconds) samples_.pop_front();
}

void TelemetryLog::write_csv(const std::filesystem::path& path) const {
    OutputFile file(path);
    write_telemetry_header(file.stream(), samples_.empty() ? 0 : samples_.front().car.wheel_count);
    for (const Sample& sample : samples_) write_telemetry_row(file.stream(), sample.time, sample.car);
    file.commit();
}

}  // namespace chicane::app
