#include "chicane/vector_math.hpp"
#include "race/circuit/draft.hpp"

namespace chicane::detail {

namespace {

constexpr double headroom = 6.5;      // From road to road: a lorry under a deck.
constexpr double longest_ramp = 280;  // At 250 km/h its crest takes a quarter of a car's weight off.
constexpr double abutment_gap = 12;   // Between the two roads' edges where the deck ends.

/// Sections from `first` to `last`, which may lie outside the lap's numbers.
struct Stretch {
    int first, last;
};

struct Crossing {
    Stretch earlier, later;
};

bool segments_cross(const CircuitDraft& draft, int i, int j) {
    const auto straddles = [&](int line, int other) {
        const Point& from = draft.sections[line].center;
        const Point along = around(draft.sections, line + 1).center - from;
        const auto is_left = [&](int at) {
            return cross(along, around(draft.sections, at).center - from).y > 0;
        };
        return is_left(other) != is_left(other + 1);
    };
    return straddles(i, j) && straddles(j, i);
}

float widest(const CircuitSection& section) {
    return std::max(section.left.road, section.right.road);
}

/// The part of one road, round section `own`, that is too near the road round `other` for ground between
/// them.
Stretch overlap(const CircuitDraft& draft, int own, int other) {
    const int limit = samples_between(own, other, draft.count()) / 4;
    const auto is_near = [&](int at) {
        const CircuitSection& here = around(draft.sections, at);
        for (int k = other - limit; k <= other + limit; ++k) {
            const CircuitSection& there = around(draft.sections, k);
            if (level_distance(here.center, there.center) < widest(here) + widest(there) + abutment_gap)
                return true;
        }
        return false;
    };
    Stretch stretch{own, own};
    while (own - stretch.first < limit && is_near(stretch.first - 1)) --stretch.first;
    while (stretch.last - own < limit && is_near(stretch.last + 1)) ++stretch.last;
    return stretch;
}

std::vector<Crossing> find_crossings(const CircuitDraft& draft) {
    std::vector<Crossing> crossings;
    for (int i = 0; i < draft.count(); ++i) {
        for_sections_near(draft, draft.sections[i].center, 2 * draft.spacing, [&](int j, double) {
            if (j < i || samples_between(i, j, draft.count()) < 2 || !segments_cross(draft, i, j)) return;
            if (crossings.size() == 64) draft.refuse(j, "the circuit crosses itself more than 64 times");
            crossings.push_back({overlap(draft, i, j), overlap(draft, j, i)});
        });
    }
    return crossings;
}

/// The least height of one road's surface over the other's, where they overlap.
double clearance(const CircuitDraft& draft, const Stretch& upper, const Stretch& lower) {
    double least = 1e9;
    for (int i = upper.first; i <= upper.last; ++i) {
        for (int j = lower.first; j <= lower.last; ++j) {
            const CircuitSection &top = around(draft.sections, i), &bottom = around(draft.sections, j);
            if (level_distance(top.center, bottom.center) > widest(top) + widest(bottom) + 4) continue;
            least = std::min(least, top.center.y - bottom.center.y - std::abs(top.tilt) * widest(top) -
                                        std::abs(bottom.tilt) * widest(bottom));
        }
    }
    return least;
}

/// Lifts a stretch, with a ramp to each side that ends before the road below.
void lift(CircuitDraft& draft, const Stretch& upper, const Stretch& lower, double height) {
    const int count = draft.count();
    const int longest = static_cast<int>(longest_ramp / draft.spacing);
    const int up = std::min(longest, wrapped(upper.first - lower.last, count));
    const int down = std::min(longest, wrapped(lower.first - upper.last, count));
    for (int i = upper.first - up + 1; i < upper.last + down; ++i) {
        const double share =
            std::min(1 - (upper.first - i) / (up + 1e-9), 1 - (i - upper.last) / (down + 1e-9));
        around(draft.sections, i).center.y += height * eased(share);
    }
}

/// Returns whether the crossing had its headroom already. The road that is higher goes over, or else the
/// later.
bool separate(CircuitDraft& draft, const Crossing& crossing) {
    const double later_over = clearance(draft, crossing.later, crossing.earlier);
    const double earlier_over = clearance(draft, crossing.earlier, crossing.later);
    if (std::max(later_over, earlier_over) > headroom - 0.1) return true;
    if (later_over >= earlier_over) {
        lift(draft, crossing.later, crossing.earlier, headroom - later_over);
    } else {
        lift(draft, crossing.earlier, crossing.later, headroom - earlier_over);
    }
    return false;
}

void mark(CircuitDraft& draft, const Stretch& own, const Stretch& other) {
    const bool over = clearance(draft, own, other) > 0;
    for (int i = own.first; i <= own.last; ++i) {
        draft.crossing[wrapped(i, draft.count())] = true;
        if (over) around(draft.sections, i).bridge = true;
    }
}

}  // namespace

void build_bridges(CircuitDraft& draft) {
    const std::vector<Crossing> crossings = find_crossings(draft);

    // One bridge's ramp may spoil another's headroom.
    for (int pass = 0, settled = 0; settled < std::ssize(crossings); ++pass) {
        settled = 0;
        for (const Crossing& crossing : crossings) {
            if (separate(draft, crossing)) {
                ++settled;
            } else if (pass == 30) {
                draft.refuse(crossing.later.first,
                             "the circuit crosses itself here with no room for a bridge");
            }
        }
    }
    draft.crossing.assign(draft.sections.size(), false);
    for (const Crossing& crossing : crossings) {
        mark(draft, crossing.earlier, crossing.later);
        mark(draft, crossing.later, crossing.earlier);
    }

    for (int i = 0; i < draft.count(); ++i) {
        const double rise = around(draft.sections, i + 1).center.y - around(draft.sections, i - 1).center.y;
        draft.sections[i].slope = static_cast<float>(rise / (2 * draft.spacing));
        if (std::abs(draft.sections[i].slope) <= 0.5f) continue;
        draft.refuse(i, crossings.empty() ? "the road here is steeper than 1 in 2"
                                          : "the road here, with its bridge, would be steeper than 1 in 2");
    }
}

}  // namespace chicane::detail
