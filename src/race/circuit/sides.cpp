#include "chicane/vector_math.hpp"
#include "race/circuit/draft.hpp"

namespace chicane::detail {

namespace {

// Widths beyond the road's edge.
constexpr float kerb_width = 1.1f, verge_width = 7, run_off_width = 20, grass_before_run_off = 3;
constexpr float verge_at_a_crossing = 2, narrowest_verge = 0.3f;

/// One side of the circuit.
struct Hand {
    CircuitSide CircuitSection::* side;
    float sign;
};

/// How far a section can reach to one side before it meets what belongs to another: the centre of its own
/// bend, or half way to another road's edge.
float room_beside(const CircuitDraft& draft, int at, Hand hand) {
    const CircuitSection& here = draft.sections[at];
    const double own_width = (here.*hand.side).road;
    double room = own_width + run_off_width + 1;
    for_sections_near(draft, here.center, 2 * room + 10, [&](int other, double distance) {
        const CircuitSection& there = draft.sections[other];
        const int apart = samples_between(at, other, draft.count());
        const bool passes = draft.crossing[at] && draft.crossing[other] &&
                            std::abs(here.center.y - there.center.y) > 3 &&
                            apart * draft.spacing > 1.5 * distance;
        if (apart < 2 || passes) return;

        const Vec3 toward = offset_between(here.center, there.center);
        const double beside = dot(toward, here.leftward) * hand.sign;
        if (apart * draft.spacing < 1.6 * distance + 4) {
            if (beside > 0) room = std::min(room, 0.9 * distance * distance / (2 * beside));
            return;
        }
        const double wider = (dot(toward, there.leftward) < 0 ? there.left : there.right).road - own_width;
        if (beside > 0 && beside + wider > 0) {
            const double half_way = (distance * distance - wider * wider) / (2 * (beside + wider));
            room = std::min(room, half_way - barrier_thickness);
        }
    });
    return static_cast<float>(room);
}

/// 1 where the road turns to the left, or for a sign of -1 to the right, more tightly than the radius.
std::vector<float> bends(const std::vector<float>& curvature, float sign, float radius) {
    std::vector<float> marks;
    marks.reserve(curvature.size());
    for (const float each : curvature) marks.push_back(each * sign * radius > 1 ? 1 : 0);
    return marks;
}

void lay_out_side(CircuitDraft& draft, Hand hand, const std::vector<float>& room,
                  const std::vector<float>& curvature, bool paved) {
    // Kerbs lie inside a bend and outside its exit; run-off lies outside it and well beyond.
    const std::vector<float> apex_kerb = blurred(spread(bends(curvature, hand.sign, 200), 4, 4), 1);
    const std::vector<float> exit_kerb = blurred(spread(bends(curvature, -hand.sign, 130), 16, 6), 1);
    const std::vector<float> run_off = blurred(spread(bends(curvature, -hand.sign, 130), 32, 12), 6);

    std::vector<float> barrier(room.size());
    for (int i = 0; i < draft.count(); ++i) {
        const float wanted = (draft.sections[i].*hand.side).road;
        const float verge = verge_width + (run_off_width - verge_width) * run_off[i] * (paved ? 1 : 0.3f);
        barrier[i] = -std::min(room[i], wanted + (draft.crossing[i] ? verge_at_a_crossing : verge));
    }
    // A barrier closes in gently, so that a car glances off it.
    barrier = spread(barrier, 3, 3);
    for (float& each : barrier) each = -each;
    limit_rise(barrier, 0.6f);
    barrier = blurred(barrier, 1.5);

    for (int i = 0; i < draft.count(); ++i) {
        CircuitSide& side = draft.sections[i].*hand.side;
        side.barrier = barrier[i];
        side.road = std::min(side.road, side.barrier - narrowest_verge);
        const float kerb = paved ? kerb_width * std::max(apex_kerb[i], exit_kerb[i]) : 0;
        side.kerb = std::min(side.road + kerb, side.barrier);
        const float trap = paved ? eased((run_off[i] - 0.3f) / 0.5f) : 0;
        side.grass = side.barrier - trap * std::max(side.barrier - side.road - grass_before_run_off, 0.0f);
    }
}

}  // namespace

void lay_out_sides(CircuitDraft& draft, bool paved) {
    constexpr Hand left{&CircuitSection::left, 1}, right{&CircuitSection::right, -1};
    std::vector<float> curvature, left_room, right_room;
    for (int i = 0; i < draft.count(); ++i) {
        curvature.push_back(draft.sections[i].curvature);
        left_room.push_back(room_beside(draft, i, left));
        right_room.push_back(room_beside(draft, i, right));
        if (std::min(left_room[i], right_room[i]) < 0.4f || left_room[i] + right_room[i] < 3.5f)
            draft.refuse(i, "the road here runs into another part of the circuit");
    }
    curvature = blurred(curvature, 4);
    lay_out_side(draft, left, left_room, curvature, paved);
    lay_out_side(draft, right, right_room, curvature, paved);
}

}  // namespace chicane::detail
