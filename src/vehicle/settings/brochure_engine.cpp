#include <algorithm>

#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"
#include "vehicle/settings/brochure.hpp"
#include "vehicle/settings/defaults.hpp"
#include "vehicle/settings/ranges.hpp"

namespace chicane::detail {

namespace {

struct Plateau {
    float from = 0, to = 0;
};

/// Power is in N m times rpm here, so that dividing it by an rpm gives a torque.
struct Peaks {
    float power = 0, torque = 0;
    Plateau power_rpm, torque_rpm;
};

constexpr float per_kw = 1000 * rpm_per_spin;

std::string whole(float value) {
    return shown(std::round(value));
}

float given_power(const EngineSettings& engine) {
    const int units = int{engine.peak_power_kw.has_value()} + int{engine.peak_power_hp.has_value()} +
                      int{engine.peak_power_ps.has_value()};
    if (units > 1) {
        throw SettingError(engine.peak_power_ps ? "engine.peak_power_ps" : "engine.peak_power_hp",
                           "give the power in one unit only");
    }
    return per_kw * (engine.peak_power_kw.value_or(0) + 0.7457f * engine.peak_power_hp.value_or(0) +
                     0.7355f * engine.peak_power_ps.value_or(0));
}

float given_torque(const EngineSettings& engine) {
    if (engine.peak_torque && engine.peak_torque_lbft)
        throw SettingError("engine.peak_torque_lbft", "give the torque in one unit only");
    return engine.peak_torque.value_or(1.35582f * engine.peak_torque_lbft.value_or(0));
}

Plateau given_rpm(const std::vector<float>& rpm, const char* key, const EngineSettings& engine) {
    if (rpm.empty()) return {};
    if (rpm.front() > rpm.back()) throw SettingError(key, "must be [from, to], the lower first");
    if (engine.idle_rpm != 0.0f && rpm.front() < 100)
        throw SettingError(key, "must be at least 100 rpm; for an electric motor, set idle_rpm = 0");
    if (engine.max_rpm && rpm.front() > *engine.max_rpm)
        throw SettingError(key, "must not be more than max_rpm, " + shown(*engine.max_rpm));
    return {rpm.front(), rpm.back()};
}

/// Brochures round their figures, so a little contradiction is let through.
void check_agreement(const Peaks& peaks) {
    constexpr float slack = 1.05f;
    if (peaks.torque * peaks.torque_rpm.to > slack * peaks.power) {
        throw SettingError("engine.peak_torque_rpm",
                           whole(peaks.torque) + " N m at " + whole(peaks.torque_rpm.to) + " rpm is " +
                               whole(peaks.torque * peaks.torque_rpm.to / per_kw) +
                               " kW, more than the peak power of " + whole(peaks.power / per_kw) +
                               " kW; check the units");
    }
    if (peaks.power_rpm.from > 0 && peaks.power > slack * peaks.torque * peaks.power_rpm.from) {
        throw SettingError("engine.peak_power_rpm", whole(peaks.power / per_kw) + " kW at " +
                                                        whole(peaks.power_rpm.from) + " rpm takes " +
                                                        whole(peaks.power / peaks.power_rpm.from) +
                                                        " N m, more than the peak torque of " +
                                                        whole(peaks.torque) + " N m; check the units");
    }
}

/// What is left out follows from the torque that is left at peak power: 85% in a usual engine. A motor has
/// all its torque up to the speed at which that makes its power, about a third of its highest.
void fill_peaks(Peaks& peaks, const EngineSettings& engine, bool electric) {
    const float left = electric ? 1 : 0.85f;
    if (peaks.power == 0 || peaks.torque == 0) {
        const float usual =
            electric ? engine.max_rpm.value_or(14000) / 3 : 0.88f * engine.max_rpm.value_or(6800);
        const float rpm =
            peaks.power_rpm.from > 0 ? peaks.power_rpm.from : std::max(usual, peaks.torque_rpm.to / left);
        const float at_torque = std::max(left * rpm, peaks.torque_rpm.to);
        if (peaks.power == 0) peaks.power = peaks.torque * at_torque;
        if (peaks.torque == 0) peaks.torque = peaks.power / at_torque;
    }
    check_agreement(peaks);
    const float corner = peaks.power / peaks.torque;
    if (corner < 100 || corner > engine.max_rpm.value_or(30000) * 1.05f) {
        throw SettingError(engine.peak_torque_lbft ? "engine.peak_torque_lbft" : "engine.peak_torque",
                           whole(peaks.torque) + " N m would make " + whole(peaks.power / per_kw) +
                               " kW at " + whole(corner) + " rpm, which this engine cannot; check the units");
    }
    if (peaks.power_rpm.to == 0) {
        const float rpm = std::min(corner / left, engine.max_rpm.value_or(1e9f));
        peaks.power_rpm = {rpm, electric ? 2 * rpm : rpm};
    }
    if (peaks.torque_rpm.to == 0) peaks.torque_rpm = {0.6f * corner, 0.8f * corner};
    if (electric) peaks.torque_rpm = {0, corner};
    peaks.power_rpm.from = std::max(peaks.power_rpm.from, std::min(corner, peaks.power_rpm.to));
    peaks.torque_rpm.to = std::min(peaks.torque_rpm.to, corner);
    peaks.torque_rpm.from = std::min(peaks.torque_rpm.from, peaks.torque_rpm.to);
}

float torque_at(const Peaks& peaks, float idle, float rpm, bool electric) {
    const auto square = [](float x) { return x * x; };
    const Plateau &torque = peaks.torque_rpm, &power = peaks.power_rpm;
    if (rpm < torque.from)
        return peaks.torque * (1 - 0.38f * square((torque.from - rpm) / (torque.from - idle)));
    if (rpm <= torque.to) return peaks.torque;
    if (rpm > power.to) {
        const float past = rpm / power.to - 1;
        return peaks.power / rpm / (1 + (electric ? 0.3f * past : 4 * square(past)));
    }
    if (electric || rpm >= power.from) return std::min(peaks.power / rpm, peaks.torque);
    const float lost = std::max(peaks.torque - peaks.power / power.from, 0.0f);
    return std::min(peaks.torque - lost * square((rpm - torque.to) / (power.from - torque.to)),
                    peaks.power / rpm);
}

}  // namespace

void draw_torque_curve(EngineSettings& engine) {
    Peaks peaks{given_power(engine), given_torque(engine),
                given_rpm(engine.peak_power_rpm, "engine.peak_power_rpm", engine),
                given_rpm(engine.peak_torque_rpm, "engine.peak_torque_rpm", engine)};
    if (peaks.power == 0 && peaks.torque == 0) {
        if (engine.peak_power_rpm.empty() && engine.peak_torque_rpm.empty()) return;
        throw SettingError(engine.peak_power_rpm.empty() ? "engine.peak_torque_rpm" : "engine.peak_power_rpm",
                           "needs peak_power_kw or peak_torque beside it");
    }
    const bool electric = engine.idle_rpm == 0.0f;
    fill_peaks(peaks, engine, electric);
    // Cars' motors turn to about 3.5 times the rpm at which their torque starts to fall. A plateau of power,
    // where a brochure gives one, says more.
    const float motor_limit = (engine.peak_power_rpm.size() == 2 ? 3 : 3.5f) * peaks.torque_rpm.to;
    const float usual_limit = electric ? std::max(motor_limit, peaks.power_rpm.to)
                                       : std::max(1.13f * peaks.power_rpm.from, 1.04f * peaks.power_rpm.to);
    const float limit = fill(engine.max_rpm, std::round(usual_limit));
    const float idle = fill(engine.idle_rpm, std::min({850.0f, limit / 4, peaks.torque_rpm.from}));
    // A flywheel grows more slowly than a turbocharger's torque.
    if (!electric)
        fill(engine.inertia,
             std::clamp(peaks.torque / 1400, 1e-3f, (0.08f + peaks.torque / 3500) * 6500 / limit));

    // Points close enough that the straight lines between them keep to the peak power.
    float rpm = idle;
    engine.torque = {{rpm, torque_at(peaks, idle, rpm, electric)}};
    for (const float landmark :
         {peaks.torque_rpm.from, peaks.torque_rpm.to, peaks.power_rpm.from, peaks.power_rpm.to, limit}) {
        const float start = rpm, end = std::min(landmark, limit);
        if (end < start + 1) continue;
        const bool level = start >= peaks.torque_rpm.from && end <= peaks.torque_rpm.to;
        const int steps = level ? 1 : std::min(static_cast<int>(12 * (end - start) / end) + 1, 7);
        for (int i = 1; i <= steps; ++i) {
            rpm = i == steps ? end : start + (end - start) * i / steps;
            engine.torque.push_back({rpm, torque_at(peaks, idle, rpm, electric)});
        }
    }
}

}  // namespace chicane::detail
