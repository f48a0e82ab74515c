#include "race/driver/traffic.hpp"

#include <optional>

#include "chicane/vector_math.hpp"
#include "race/loop.hpp"

namespace chicane::detail {

namespace {

constexpr float side_gap = 0.8f;  // Kept between two cars abreast.
constexpr float following_time = 0.3f;
constexpr float crawl = 3;  // A slower car is an obstacle.

/// A car in the circuit's axes.
struct Outline {
    float half_length, half_width, speed, side_speed;
};

Outline outline_of(const CircuitSection& section, const Vec3& nose, const Vec3& size, const Vec3& velocity) {
    const float along = std::abs(dot(nose, section.forward)), across = std::abs(dot(nose, section.leftward));
    const float speed = dot(velocity, section.forward), side_speed = dot(velocity, section.leftward);

    // A car that is turned only because it is changing sides needs no more width than its path.
    const float askew =
        speed > crawl ? std::abs(dot(nose, section.leftward) - side_speed / length(velocity)) : across;
    return {(size.z * along + size.x * across) / 2, (size.x * along + size.z * (askew + across) / 2) / 2,
            speed, side_speed};
}

float lane_offset(const LapPlan& plan, float lane, int section) {
    const float line = plan.lanes[racing_lane][section].offset;
    return line + std::abs(lane) * (plan.lanes[lane > 0 ? left_lane : right_lane][section].offset - line);
}

}  // namespace

struct Traffic::Other : Outline {
    int index, section;
    float offset;
    float ahead, aside;              ///< Of this car, middle to middle.
    float clear_ahead, clear_aside;  ///< Body to body, either way; negative where they overlap.
};

struct Traffic::Survey {
    const LapPlan& plan;
    const Own& own;
    Outline outline;
    int section;
    float braking;
    float momentum;  ///< The share of its usual pace that this car could have: low after a start.

    TrafficAdvice advice{};
    std::optional<Other> leader{}, next{};  ///< The car that limits the speed, and the nearest ahead.
    float abreast = 0;                      ///< The side to take because of a car alongside.
    float nearest_abreast = unlimited, second_ahead = unlimited;
    std::array<float, 2> free_ahead{unlimited, unlimited};  ///< Right and left of the road's middle.

    /// How much slower another car is than this one would be in its place, from 0 to 1.
    [[nodiscard]] float lag_of(const Other& other) const {
        const float own_speed = momentum * own.pace[other.section];
        return (own_speed - other.speed) / (own_speed + 2);
    }

    /// Whether the two cars will be on the same piece of road when this one gets there.
    [[nodiscard]] bool is_in_the_way(const Other& other) const {
        const float widths = outline.half_width + other.half_width + 0.35f;
        const float closing = outline.speed - other.speed;
        const float soon = std::clamp(other.clear_ahead / std::max(closing, 0.5f), 0.3f, 0.9f);
        const float drifted = other.aside + (other.side_speed - outline.side_speed) * soon;
        if (std::abs(other.aside) < widths || std::abs(drifted) < widths || drifted * other.aside < 0)
            return true;

        // Far ahead, what counts is where this car's line goes.
        const float moved = lane_offset(plan, own.lane, other.section) - lane_offset(plan, own.lane, section);
        const float planned = other.aside - moved;
        return other.clear_ahead > 0.6f * closing + 2 && std::abs(planned) < widths;
    }

    /// The speed from which this car can still settle in behind the other.
    [[nodiscard]] float safe_speed(const Other& other) const {
        const float speed = std::max(other.speed, 0.0f);
        const float room_to_pull_out = std::max(1 - speed / (2 * crawl), 0.0f) * plan.traits.turn_radius;
        const float spare = other.clear_ahead - 1.5f - following_time * speed - room_to_pull_out +
                            std::min(other.speed, 0.0f) * 2;
        if (spare < 0) {
            // A car that has cut in is let go gently, unless it is very near.
            const float urgency =
                other.clear_ahead < 2.5f ? 1 : 0.3f + 0.7f * room_to_pull_out / plan.traits.turn_radius;
            return speed + std::max(urgency * spare, -0.25f * speed - 1);
        }
        return std::min(std::sqrt(speed * speed + 2 * braking * spare), speed + 1.2f * spare);
    }

    void keep_clear_of(const Other& other, bool on_the_left) {
        const float sign = on_the_left ? 1 : -1;
        const Neighbour found{sign * other.aside - outline.half_width - other.half_width - side_gap,
                              sign * (outline.side_speed - other.side_speed)};
        Neighbour& kept = on_the_left ? advice.left : advice.right;
        if (found.room - found.closing < kept.room - kept.closing) kept = found;
    }

    /// For shunting about, when the nose may point anywhere.
    void note_room_to_move(const Other& other) {
        const float cosine = std::cos(own.bearings.heading), sine = std::sin(own.bearings.heading);
        const float along = other.ahead * cosine + other.aside * sine,
                    across = other.aside * cosine - other.ahead * sine;
        const float reach_along = other.half_length * std::abs(cosine) + other.half_width * std::abs(sine);
        const float reach_across = other.half_length * std::abs(sine) + other.half_width * std::abs(cosine);
        if (std::abs(across) > reach_across + plan.traits.size.x / 2 + 0.2f) return;
        float& room = along > 0 ? advice.room_ahead : advice.room_behind;
        room = std::min(room, std::abs(along) - reach_along - plan.traits.size.z / 2);
    }
};

void Traffic::note(Survey& survey, const Other& other) const {
    TrafficAdvice& advice = survey.advice;
    const float closing = (survey.outline.speed - other.speed) * (other.ahead > 0 ? 1.0f : -1.0f);
    if (std::abs(survey.own.motion.speed) < 3 * crawl) survey.note_room_to_move(other);
    if (other.ahead < 0 && closing > 2 * crawl && other.clear_ahead < 3.5f * closing)
        advice.car_coming = true;

    // A car behind is left room a little sooner, and is not cut in on.
    const float warning =
        2 + 0.8f * std::max(closing, 0.0f) + (other.ahead < 0 ? 0.15f * std::max(other.speed, 0.0f) : 0);
    const bool abreast = other.clear_ahead < warning && (other.clear_aside > -0.2f || other.clear_ahead < 0);
    if (abreast) {
        survey.keep_clear_of(other, other.aside > 0);
        const float nearness = other.clear_aside + std::max(other.clear_ahead, 0.0f);
        if (nearness < survey.nearest_abreast) {
            survey.nearest_abreast = nearness;
            survey.abreast = other.aside > 0 ? -1 : 1;
        }
    }
    // It does not fight a car that has drawn level and is faster.
    if (other.clear_ahead < 0 && other.index != quarry_ &&
        other.speed > std::max(survey.outline.speed, 3 * crawl))
        advice.giving_way = true;
    if (other.ahead <= 0) return;

    const CircuitSection& there = survey.plan.circuit.sections()[other.section];
    float& free = survey.free_ahead[2 * other.offset > there.left.road - there.right.road ? 1 : 0];
    free = std::min(free, other.clear_ahead);
    if (other.clear_ahead > 0) {
        const bool nearest = !survey.next || other.ahead < survey.next->ahead;
        if (survey.next)
            survey.second_ahead = std::min(survey.second_ahead, std::max(other.ahead, survey.next->ahead));
        if (nearest) survey.next = other;
    }

    const bool obstacle = other.index == quarry_ && side_ != 0 && survey.lag_of(other) > 0.5f;
    if (obstacle && !abreast && other.clear_ahead < 15 + 3 * closing) survey.keep_clear_of(other, side_ < 0);
    advice.rounding_obstacle = advice.rounding_obstacle || (obstacle && other.speed < crawl);

    // Of two cars abreast, the one behind gives way when there is no room for both.
    float allowed = unlimited;
    if (other.clear_ahead < 0) {
        const float squeeze =
            (survey.outline.side_speed - other.side_speed) * (other.aside > 0 ? 0.3f : -0.3f);
        if (other.clear_aside - std::max(squeeze, 0.0f) < 0.25f)
            allowed = std::max(0.9f * other.speed - 1, 1.0f);
    } else if (survey.is_in_the_way(other)) {
        allowed = survey.safe_speed(other);
        if (obstacle && advice.room_ahead > 1) allowed = std::max(allowed, 2.0f);
    }
    if (allowed < advice.most_speed) {
        advice.most_speed = allowed;
        survey.leader = other;
    }
}

void Traffic::consider_passing(const Survey& survey, float dt) {
    side_time_ -= dt;
    if (side_time_ <= 0) {
        side_ = 0;
        quarry_ = -1;
    }
    if (survey.abreast != 0) {
        side_ = survey.abreast;
        side_time_ = 0.6f;
    }
    const bool held_up = survey.leader && survey.advice.most_speed < survey.outline.speed + 5;
    const std::optional<Other>& ahead = held_up ? survey.leader : survey.next;
    if (!ahead) return;

    const float lead = survey.lag_of(*ahead);
    advantage_ += (lead - advantage_) * std::min(dt / 1.5f, 1.0f);
    const float closing = std::max(survey.outline.speed - ahead->speed, 0.0f);
    const float reach =
        8 + 0.45f * survey.outline.speed + 2.5f * closing + closing * closing / (2 * survey.braking);
    if ((advantage_ < 0.015f && lead < 0.2f) || ahead->clear_ahead > reach) return;

    // In a queue only the second car attacks. If all did, two slow columns would fill the road.
    const bool queued = survey.second_ahead - survey.next->ahead < 12 + 0.6f * survey.next->speed;
    if (queued && lead < 0.5f && ahead->index != quarry_) return;

    const CircuitSection& there = survey.plan.circuit.sections()[ahead->section];
    const bool stopped = ahead->speed < crawl && lead > 0.5f;
    const float needed = ahead->half_width + survey.plan.traits.size.x + side_gap + 0.3f;
    const float left_room = (stopped ? there.left.barrier : there.left.road) - ahead->offset - needed;
    const float right_room = (stopped ? there.right.barrier : there.right.road) + ahead->offset - needed;
    if (there.left.road + there.right.road < needed + ahead->half_width + 1 && !stopped) return;

    quarry_ = ahead->index;
    if (survey.abreast != 0) return;

    // The side with more road, the side that this car is on already, and the inside of the next bend.
    const float bend =
        around(survey.plan.lanes[racing_lane], ahead->section + static_cast<int>(ahead->speed)).curvature;
    const float room = there.left.road - there.right.road - 2 * ahead->offset;
    const float crowding = std::min(survey.free_ahead[1], reach) - std::min(survey.free_ahead[0], reach);
    float liking = 0.3f * room - std::clamp(ahead->aside, -3.0f, 3.0f) + std::clamp(300 * bend, -1.5f, 1.5f) +
                   std::clamp(0.1f * crowding, -1.0f, 1.0f) + 2.5f * side_;
    if ((left_room < 0) != (right_room < 0) && (stopped || side_ == 0)) liking = left_room - right_room;
    side_ = liking > 0 ? 1 : -1;
    side_time_ = 1;
}

TrafficAdvice Traffic::advise(const LapPlan& plan, const Own& own, std::span<const Rival> field, int self,
                              float dt) {
    const std::span<const CircuitSection> sections = plan.circuit.sections();
    const double per_spacing = 1 / plan.circuit.spacing();
    const auto section_of = [&](const CircuitPlace& place) {
        return LoopPlace(place.distance * per_spacing + 0.5, static_cast<int>(sections.size())).index;
    };
    const bool listed = self >= 0 && self < std::ssize(field);
    const CircuitPlace place = listed ? field[self].place : own.bearings.place;
    const float pace = own.pace[section_of(place)];
    free_speed_ = std::min(
        std::max(free_speed_ + plan.ability.acceleration.at(free_speed_) * dt, own.motion.speed), pace);
    Survey survey{plan,
                  own,
                  outline_of(own.bearings.section, own.motion.nose, plan.traits.size, own.car.velocity),
                  section_of(place),
                  0.55f * plan.ability.braking.at(0),
                  free_speed_ / pace};

    const float sight = 30 + own.motion.speed + squared(own.motion.speed) / (2 * survey.braking);
    for (int i = 0; i < std::ssize(field); ++i) {
        const Rival& rival = field[i];
        const auto gap = static_cast<float>(plan.circuit.gap(place.distance, rival.place.distance));
        if (i == self || !lies_within(gap, own.motion.speed < 15 ? -200 : -40, sight)) continue;
        const int section = section_of(rival.place);
        Other other{
            outline_of(sections[section], rotate(rival.rotation, Vec3{0, 0, 1}), rival.size, rival.velocity),
            i, section, rival.place.offset};

        // Inside a bend the road is shorter than its centre line.
        const float bend = (sections[section].curvature + own.bearings.section.curvature) / 2;
        other.ahead = gap * std::clamp(1 - bend * (other.offset + place.offset) / 2, 0.3f,
                                       std::abs(gap) < 15 ? 1.5f : 1);
        other.aside = other.offset - place.offset;
        other.clear_ahead = std::abs(other.ahead) - survey.outline.half_length - other.half_length;
        other.clear_aside = std::abs(other.aside) - survey.outline.half_width - other.half_width;
        if (std::isfinite(other.clear_ahead + other.clear_aside + other.speed)) note(survey, other);
    }
    consider_passing(survey, dt);
    survey.advice.lane = side_;

    const int leader = survey.leader ? survey.leader->index : -1;
    const float acceleration =
        leader >= 0 && leader == leader_ ? (survey.leader->speed - leader_speed_) / dt : 0;
    leader_acceleration_ +=
        (std::clamp(acceleration, -20.0f, 10.0f) - leader_acceleration_) * std::min(dt / 0.08f, 1.0f);
    leader_ = leader;
    if (survey.leader) {
        leader_speed_ = survey.leader->speed;
        const float closing = survey.outline.speed - leader_speed_,
                    allowed = std::max(survey.advice.most_speed, 1.0f);
        survey.advice.speed_trend = leader_acceleration_ * std::clamp(leader_speed_ / allowed, 0.0f, 1.0f) -
                                    std::min(survey.braking / allowed, 1.2f) * std::max(closing, 0.0f);
    }
    return survey.advice;
}

}  // namespace chicane::detail
