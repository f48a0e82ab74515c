#include "race/circuit/mesh_grid.hpp"

#include <array>

#include "chicane/vector_math.hpp"
#include "race/loop.hpp"

namespace chicane::detail {

namespace {

/// How far one corner of a pair of triangles may be out of the plane of the others. A wheel feels a quarter.
constexpr float greatest_fold = 0.025f;

/// That of the whole road's width, from a section to the next.
float fold_at(const Circuit& circuit, int at) {
    const std::span<const CircuitSection> sections = circuit.sections();
    const CircuitSection &here = sections[at], &next = around(sections, at + 1);
    const float twist =
        next.tilt - here.tilt + here.slope * here.curvature * static_cast<float>(circuit.spacing());
    return std::abs(twist) * (here.left.road + here.right.road);
}

std::array<Point, 8> edges_of(const CircuitSection& section) {
    const CircuitSide &left = section.left, &right = section.right;
    std::array<Point, 8> edges;
    std::ranges::transform(std::array{left.road, left.kerb, left.grass, left.barrier, -right.road,
                                      -right.kerb, -right.grass, -right.barrier},
                           edges.begin(), [&](float offset) { return section.point_at(offset); });
    return edges;
}

bool can_span(const MeshGrid& grid, int from, int to) {
    const std::span<const CircuitSection> sections = grid.circuit.sections();
    const std::array first = edges_of(sections[from]), last = edges_of(around(sections, to));
    float fold = fold_at(grid.circuit, from);
    for (int at = from + 1; at < to; ++at) {
        fold += fold_at(grid.circuit, at);
        if (sections[at].bridge != sections[from].bridge ||
            sections[at].bridge != around(sections, to).bridge)
            return false;
        const std::array edges = edges_of(sections[at]);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            const Point miss =
                first[i] + (last[i] - first[i]) * (static_cast<double>(at - from) / (to - from)) - edges[i];
            if (length(miss) > 0.04 || std::abs(miss.y) > 0.003) return false;
        }
    }
    return fold <= greatest_fold * static_cast<float>(grid.lanes);
}

}  // namespace

MeshGrid::MeshGrid(const Circuit& track, int longest_span) : circuit(track), rows{0} {
    const int count = static_cast<int>(circuit.sections().size());
    float fold = 0;
    for (int at = 0; at < count; ++at) fold = std::max(fold, fold_at(circuit, at));
    lanes = std::min(1 + static_cast<int>(fold / greatest_fold), 8);

    while (rows.back() < count) {
        const int from = rows.back();
        int to = std::min(from + longest_span, count);
        while (to > from + 1 && !can_span(*this, from, to)) --to;
        rows.push_back(to);
    }
}

}  // namespace chicane::detail
