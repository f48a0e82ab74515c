#include "art/sculpt.hpp"

#include <algorithm>
#include <array>

#include "art/blend.hpp"

// Surface nets: a vertex in each cell that the surface crosses, and a quad round each edge that it cuts.

namespace chicane::app {

namespace {

using Index = std::array<int, 3>;

Vec3 gradient(const DistanceField& field, const Vec3& p, float step) {
    const auto slope = [&](const Vec3& way) { return (field(p + way) - field(p - way)) / (2 * step); };
    return {slope({step, 0, 0}), slope({0, step, 0}), slope({0, 0, step})};
}

/// Where the surface cuts a cell's edges, on average, from 0 to 1 along each axis.
Vec3 mean_crossing(const float* first_corner, const Index& stride) {
    const auto value = [&](int corner) {
        return first_corner[(corner & 1) * stride[0] + (corner >> 1 & 1) * stride[1] +
                            (corner >> 2) * stride[2]];
    };
    const auto place = [](int corner) {
        return convert<float>(Vector3<int>{corner & 1, corner >> 1 & 1, corner >> 2});
    };
    Vec3 sum;
    float count = 0;
    for (int from = 0; from < 8; ++from) {
        for (const int to : {from | 1, from | 2, from | 4}) {
            if ((value(from) < 0) == (value(to) < 0)) continue;
            sum += mix(place(from), place(to), value(from) / (value(from) - value(to)));
            ++count;
        }
    }
    return sum * (1 / count);
}

Vertex settle(const DistanceField& field, Vec3 p, float cell, const Material& material) {
    const Vec3 slope = gradient(field, p, 0.02f * cell);
    p -= direction_of(slope) * std::clamp(field(p) / std::max(length(slope), 0.1f), -cell / 2, cell / 2);
    // Taken over a wide step, so that an edge too sharp for the cells does not shade as a saw.
    return {p, direction_of(gradient(field, p, 0.45f * cell)), material};
}

}  // namespace

Mesh sculpt(const DistanceField& field, const Bounds& bounds, float cell, const Material& material) {
    const Vec3 span = (bounds.high - bounds.low) * (1 / cell);
    const Index count{static_cast<int>(span.x) + 2, static_cast<int>(span.y) + 2,
                      static_cast<int>(span.z) + 2};
    const Index stride{1, count[0], count[0] * count[1]};
    const auto index_of = [&](int at) {
        return Index{at % count[0], at / stride[1] % count[1], at / stride[2]};
    };
    const auto place_of = [&](const Index& i) {
        return bounds.low + convert<float>(Vector3<int>{i[0], i[1], i[2]}) * cell;
    };

    const int total = stride[2] * count[2];
    std::vector<float> values(total);
    for (int at = 0; at < total; ++at) values[at] = field(place_of(index_of(at)));
    const auto inside = [&](int at) { return values[at] < 0; };

    Mesh mesh;
    std::vector<int> vertex_in_cell(total, -1);
    const auto vertex = [&](int at) {
        if (vertex_in_cell[at] < 0)
            vertex_in_cell[at] = static_cast<int>(mesh.add(settle(
                field, place_of(index_of(at)) + mean_crossing(&values[at], stride) * cell, cell, material)));
        return static_cast<std::uint32_t>(vertex_in_cell[at]);
    };
    for (int at = 0; at < total; ++at) {
        const Index i = index_of(at);
        if (i[0] + 1 == count[0] || i[1] + 1 == count[1] || i[2] + 1 == count[2]) continue;
        for (int axis = 0; axis < 3; ++axis) {
            const int u = (axis + 1) % 3, v = (axis + 2) % 3;
            if (i[u] == 0 || i[v] == 0 || inside(at) == inside(at + stride[axis])) continue;
            std::array quad{vertex(at), vertex(at - stride[u]), vertex(at - stride[u] - stride[v]),
                            vertex(at - stride[v])};
            if (!inside(at)) std::swap(quad[1], quad[3]);

            // The diagonal that follows a crease keeps it from looking like a saw.
            const auto bend = [&](int a, int b) {
                return length(mesh.vertices[quad[a]].normal - mesh.vertices[quad[b]].normal);
            };
            if (bend(1, 3) < bend(0, 2)) std::rotate(quad.begin(), quad.begin() + 1, quad.end());
            mesh.add_triangle(quad[0], quad[1], quad[2]);
            mesh.add_triangle(quad[0], quad[2], quad[3]);
        }
    }
    return mesh;
}

}  // namespace chicane::app
