#include "level/landscape.hpp"

#include "art/noise.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

constexpr int cells = 1024, points = cells + 1;

/// Wheel casts lose precision on larger triangles.
constexpr int largest_half_side = 8;

struct GridPoint {
    int x, z;

    [[nodiscard]] int index() const { return z * points + x; }
    [[nodiscard]] bool exists() const { return x >= 0 && z >= 0 && x <= cells && z <= cells; }
};

/// Halves a right triangle across its long side, a to b, for as long as the point there is needed.
void split(GridPoint a, GridPoint b, GridPoint c, const std::vector<bool>& needed,
           std::vector<GridPoint>& corners) {
    const GridPoint middle{(a.x + b.x) / 2, (a.z + b.z) / 2};
    if ((a.x + b.x) % 2 == 0 && (a.z + b.z) % 2 == 0 && needed[middle.index()]) {
        split(c, a, middle, needed, corners);
        split(b, c, middle, needed, corners);
    } else {
        corners.insert(corners.end(), {a, b, c});
    }
}

}  // namespace

Lattice Landscape::lattice_over(const Vec3& center, float size) {
    return {center.x - size / 2, center.z - size / 2, size / cells, points, points};
}

Landscape::Landscape(const Vec3& center, float size, const Field& height, const Field& tolerance)
    : lattice_(lattice_over(center, size)) {
    for (int row = 0; row < points; ++row) {
        for (int column = 0; column < points; ++column) {
            heights_.push_back(height(lattice_.point(column, row)));
            tolerances_.push_back(tolerance(lattice_.point(column, row)));
        }
    }
}

void Landscape::grade(const Road& road, const Field& height) {
    const float shoulder = road.half_width + 4, reach = shoulder + 18;
    for (const RoadNeighbour& near : neighbours(road, lattice_, reach)) {
        const float share = smooth_step(reach, shoulder, near.distance);
        heights_[near.index] = mix(heights_[near.index], height(near.nearest), share);
        tolerances_[near.index] =
            std::min(tolerances_[near.index], near.distance < shoulder ? 0.003f : 0.04f);
    }
}

Vec3 Landscape::on_ground(const Vec3& place) const {
    const float u = std::clamp((place.x - lattice_.min_x) / lattice_.spacing, 0.0f, cells - 0.01f);
    const float v = std::clamp((place.z - lattice_.min_z) / lattice_.spacing, 0.0f, cells - 0.01f);
    const float* h = &heights_[GridPoint{static_cast<int>(u), static_cast<int>(v)}.index()];
    const float across = u - std::floor(u);
    return {place.x, mix(mix(h[0], h[1], across), mix(h[points], h[points + 1], across), v - std::floor(v)),
            place.z};
}

/// A point is needed if leaving it out strays too far, or if a finer point that hangs on it is needed. That
/// second rule keeps neighbouring triangles from parting.
std::vector<bool> Landscape::needed_points() const {
    std::vector<bool> needed(heights_.size());
    const auto judge = [&](GridPoint p, GridPoint to_end, GridPoint to_child, int half) {
        const float between =
            (heights_[p.index() + to_end.index()] + heights_[p.index() - to_end.index()]) / 2;
        bool need =
            half > largest_half_side || std::abs(between - heights_[p.index()]) > tolerances_[p.index()];
        for (int turn = 0; turn < 4; ++turn) {
            const GridPoint child{p.x + to_child.x, p.z + to_child.z};
            need = need || (child.exists() && needed[child.index()]);
            to_child = {-to_child.z, to_child.x};
        }
        needed[p.index()] = need;
    };
    for (int half = 1; half < cells; half *= 2) {
        const int side = 2 * half;
        for (int line = 0; line <= cells; line += side) {
            for (int along = half; along < cells; along += side) {
                judge({along, line}, {half, 0}, {half / 2, half / 2}, half);
                judge({line, along}, {0, half}, {half / 2, half / 2}, half);
            }
        }
        for (int z = half; z < cells; z += side)
            for (int x = half; x < cells; x += side)
                judge({x, z}, {half, (x / side + z / side) % 2 ? -half : half}, {half, 0}, half);
    }
    return needed;
}

Mesh Landscape::mesh() const {
    const std::vector<bool> needed = needed_points();
    std::vector<GridPoint> corners;
    split({0, 0}, {cells, cells}, {cells, 0}, needed, corners);
    split({cells, cells}, {0, 0}, {0, cells}, needed, corners);

    Mesh mesh;
    std::vector<int> vertex_of(heights_.size(), -1);
    for (const GridPoint& corner : corners) {
        int& vertex = vertex_of[corner.index()];
        if (vertex < 0) {
            Vec3 p = lattice_.point(corner.x, corner.z);
            p.y = heights_[corner.index()];
            const float step = lattice_.spacing;
            const auto fall = [&](const Vec3& way) { return on_ground(p - way).y - on_ground(p + way).y; };
            vertex = static_cast<int>(
                mesh.add({p, direction_of({fall({step, 0, 0}), 2 * step, fall({0, 0, step})})}));
        }
        mesh.indices.push_back(vertex);
    }
    return mesh;
}

Mesh mountains(const Vec3& center, float radius) {
    constexpr int around = 200, rings = 26;
    constexpr float depth = 3400;
    const auto at = [&](int ring, int i) {
        const float angle =
            2 * pi * (static_cast<float>(i % around) + 0.5f * static_cast<float>(ring)) / around;
        const float out = static_cast<float>(ring) / rings, reach = radius + depth * out;
        Vec3 p = center + Vec3{std::cos(angle), 0, std::sin(angle)} * reach;
        const float ridge = 1 - std::abs(2 * layered_noise(p.x / 1900, p.z / 1900, 4, 40) - 1);
        const float range = 0.35f + smooth_noise(p.x / 2100, p.z / 2100, 47);
        p.y = (60 + 700 * ridge * ridge * ridge * range) * smooth_step(0, 0.8f, out) - 10;
        return p;
    };
    Mesh mesh;
    const auto add = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        const float height = (a.y + b.y + c.y) / 3 + 140 * smooth_noise(a.x / 300, a.z / 300, 3);
        mesh.add_face({a, b, c}, material(height > 760 ? 0xf2f4f8 : height > 480 ? 0x77787a : 0x3d6140));
    };
    for (int ring = 0; ring < rings; ++ring) {
        for (int i = 0; i < around; ++i) {
            add(at(ring, i), at(ring, i + 1), at(ring + 1, i));
            add(at(ring, i + 1), at(ring + 1, i + 1), at(ring + 1, i));
        }
    }
    return mesh;
}

}  // namespace chicane::app
