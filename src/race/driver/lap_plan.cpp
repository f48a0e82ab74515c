#include "race/driver/lap_plan.hpp"

#include "chicane/vector_math.hpp"
#include "race/driver/smoothest_line.hpp"
#include "race/loop.hpp"

namespace chicane {

namespace detail {

namespace {

// From the car's side.
constexpr float edge_margin = 0.35f, barrier_margin = 1.3f, middle_margin = 0.65f;

std::vector<Corridor> corridors_of(const Circuit& circuit, const CarTraits& traits, Lane lane) {
    std::vector<float> bend;
    for (const CircuitSection& section : circuit.sections()) bend.push_back(std::abs(section.curvature));
    bend = blurred(bend, 4);

    std::vector<Corridor> corridors;
    for (const CircuitSection& section : circuit.sections()) {
        // In a bend a long car sweeps more than its width.
        const float half = (traits.size.x + squared(traits.size.z) * bend[corridors.size()] / 6) / 2;
        const auto reach = [&](const CircuitSide& side) {
            return std::min(side.road - edge_margin, side.barrier - barrier_margin) - half;
        };
        const float middle = (reach(section.left) - reach(section.right)) / 2;
        Corridor corridor{std::min(-reach(section.right), middle), std::max(reach(section.left), middle)};
        if (lane == left_lane)
            corridor.least =
                std::min(middle + half + middle_margin, std::max(corridor.most - 0.4f, corridor.least));
        if (lane == right_lane)
            corridor.most =
                std::max(middle - half - middle_margin, std::min(corridor.least + 0.4f, corridor.most));
        corridors.push_back(corridor);
    }
    return corridors;
}

Path path_through(std::span<const CircuitSection> sections, const std::vector<float>& offsets) {
    const auto chord = [&](int from) {
        return offset_between(around(sections, from).point_at(around(offsets, from)),
                              around(sections, from + 1).point_at(around(offsets, from + 1)));
    };
    const auto level = [](const Vec3& way) { return Vec3{way.x, 0, way.z}; };
    Path path;
    std::vector<float> dips;
    for (int i = 0; i < std::ssize(sections); ++i) {
        const CircuitSection& section = sections[i];
        const Vec3 in = chord(i - 1), out = chord(i);
        const float run_in = length(level(in)), run_out = length(level(out)), run = (run_in + run_out) / 2;
        const Vec3 from = level(in) * (1 / run_in), to = level(out) * (1 / run_out),
                   way = normalized(from + to);
        const float ahead = dot(way, section.forward), aside = dot(way, section.leftward);
        path.push_back({.offset = offsets[i],
                        .drift = std::atan2(aside, ahead),
                        .curvature = cross(from, to).y / run,
                        .slope = out.y / run_out,
                        .bank = section.tilt * ahead - section.slope * aside,
                        .length = length(out)});
        dips.push_back((out.y / run_out - in.y / run_in) / run);
    }
    dips = blurred(dips, 1.5);
    for (std::size_t i = 0; i < path.size(); ++i) path[i].dip = dips[i];
    return path;
}

/// The force between road and car, without downforce, as a share of the car's weight.
float load_at(const PathPoint& point, float speed) {
    const float pressed = 1 + speed * speed * (point.dip - point.curvature * point.bank) / gravity;
    return pressed / std::sqrt(1 + squared(point.bank) + squared(point.slope));
}

float fastest_through(const LapPlan& plan, const PathPoint& point, float share) {
    const auto holds = [&](float speed) {
        const bool slides_down_the_bank =
            point.bank * (point.curvature * speed * speed + point.bank * gravity) > 0 &&
            point.bank * point.curvature < 0;
        return (slides_down_the_bank || plan.grip_used(point, speed) <= share) &&
               load_at(point, speed) + plan.traits.downforce * speed * speed / gravity > 1 - 0.8f * share;
    };
    float slow = 1.5f, fast = 1.3f * plan.ability.top_speed;
    if (holds(fast)) return fast;
    for (int i = 0; i < 14; ++i) (holds((slow + fast) / 2) ? slow : fast) = (slow + fast) / 2;
    return slow;
}

}  // namespace

float LapPlan::grip(const PathPoint& point, float speed) const {
    const float from_weight = ability.cornering.at(0) * (load_at(point, speed) - 1);
    return std::max(ability.cornering.at(speed) + from_weight, 0.05f);
}

float LapPlan::grip_used(const PathPoint& point, float speed) const {
    const float needed =
        (point.curvature * speed * speed + point.bank * gravity) / std::sqrt(1 + squared(point.bank));
    return std::abs(needed) / grip(point, speed);
}

std::vector<float> LapPlan::speed_limits(const Path& path, const Daring& daring) const {
    std::vector<float> limits;
    limits.reserve(path.size());
    for (const PathPoint& point : path) limits.push_back(fastest_through(*this, point, daring.cornering));

    const int slowest = static_cast<int>(std::ranges::min_element(limits) - limits.begin());
    for (int i = slowest; i > slowest - std::ssize(path); --i) {
        const PathPoint& point = around(path, i - 1);
        const float speed = around(limits, i);
        const float used = grip_used(around(path, i), speed) / daring.cornering;
        const float spare = std::max(1 - used * used, 0.0f);
        const float brakes =
            std::max(ability.braking.at(speed) - resistance(speed), 0.0f) *
            std::clamp(load_at(point, speed), 0.1f, 1.0f) * daring.braking *
            std::min(daring.at_the_limit ? std::sqrt(spare) : spare, ability.braking_in_a_bend.at(used));
        const float slowing = std::max(brakes + resistance(speed) + gravity * point.slope, 0.0f);
        around(limits, i - 1) =
            std::min(around(limits, i - 1), std::sqrt(speed * speed + 2 * slowing * point.length));
    }
    return limits;
}

std::vector<float> LapPlan::flying_speeds(const Path& path, std::vector<float> limits) const {
    const int slowest = static_cast<int>(std::ranges::min_element(limits) - limits.begin());
    limits[slowest] = std::min(limits[slowest], ability.top_speed);
    for (int i = slowest; i < slowest + 2 * std::ssize(path); ++i) {
        const PathPoint& point = around(path, i);
        const float speed = around(limits, i);
        const float spare = std::sqrt(std::max(1 - squared(grip_used(point, speed)), 0.0f));

        // Cornering was measured at a steady speed, so overcoming the resistance is already paid for.
        const float drive =
            std::min(ability.acceleration.at(speed), ability.traction * spare * load_at(point, speed));
        const float reached =
            std::sqrt(std::max(speed * speed + 2 * (drive - gravity * point.slope) * point.length, 1.0f));
        around(limits, i + 1) = std::min({around(limits, i + 1), reached, ability.top_speed});
    }
    return limits;
}

LapPlan::LapPlan(Circuit track, const CarModel& model)
    : circuit(std::move(track)),
      traits(model),
      ability(measure_ability(model, traits, circuit.settings().surface)) {
    const std::span<const CircuitSection> sections = circuit.sections();
    for (const Lane lane : {right_lane, racing_lane, left_lane})
        lanes[lane] = path_through(sections, smoothest_line(sections, corridors_of(circuit, traits, lane)));

    const Path& line = lanes[racing_lane];
    const std::vector<float> speeds = flying_speeds(line, speed_limits(line, {}));
    for (int i = 0; i < std::ssize(line); ++i) {
        points.push_back(
            {sections[i].point_at(line[i].offset), line[i].offset, line[i].curvature, speeds[i]});
        ideal_lap_time += 2 * line[i].length / (speeds[i] + around(speeds, i + 1));
    }
}

}  // namespace detail

RacingLine::RacingLine(const Circuit& circuit, const CarModel& model)
    : plan_(std::make_shared<const detail::LapPlan>(circuit, model)) {}

std::span<const LinePoint> RacingLine::points() const {
    return plan_->points;
}

double RacingLine::ideal_lap_time() const {
    return plan_->ideal_lap_time;
}

}  // namespace chicane
