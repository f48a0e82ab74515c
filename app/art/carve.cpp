#include "art/carve.hpp"

#include "art/blend.hpp"

namespace chicane::app {

namespace {

struct Corner {
    Vertex vertex;
    bool starts_cut = false;  ///< The side from here to the next corner lies on the region's edge.
};

using Polygon = std::vector<Corner>;

/// Leaves the part that is inside a field, and returns the rest.
Polygon split_off(Polygon& polygon, const DistanceField& field) {
    Polygon inside, outside;
    float next = field(polygon[0].vertex.position);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vertex &from = polygon[i].vertex, &to = polygon[(i + 1) % polygon.size()].vertex;
        const float here = next;
        next = field(to.position);
        (here < 0 ? inside : outside).push_back(polygon[i]);
        if ((here < 0) == (next < 0)) continue;
        const float share = here / (here - next);
        const Vertex crossing{mix(from.position, to.position, share),
                              direction_of(mix(from.normal, to.normal, share)), from.material};
        inside.push_back({crossing, here < 0 || polygon[i].starts_cut});
        outside.push_back({crossing});
    }
    polygon = std::move(inside);
    return outside;
}

void add_polygon(Mesh& mesh, const Polygon& polygon) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Corner& corner : polygon) mesh.add(corner.vertex);
    for (std::uint32_t i = 2; i < polygon.size(); ++i) mesh.add_triangle(first, first + i - 1, first + i);
}

/// Takes what is in a region out of a mesh.
std::vector<Polygon> lift_out(Mesh& mesh, const Region& region) {
    const std::vector<std::uint32_t> indices = std::move(mesh.indices);
    mesh.indices.clear();
    std::vector<Polygon> lifted, rest;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Vertex &a = mesh.vertices[indices[i]], &b = mesh.vertices[indices[i + 1]],
                     &c = mesh.vertices[indices[i + 2]];
        const bool may_touch = std::all_of(region.begin(), region.end(), [&](const DistanceField& field) {
            return field(a.position) < 0 || field(b.position) < 0 || field(c.position) < 0;
        });
        Polygon part = may_touch ? Polygon{{a}, {b}, {c}} : Polygon{};
        rest.clear();
        for (const DistanceField& field : region)
            if (!part.empty()) rest.push_back(split_off(part, field));
        if (part.empty()) {
            mesh.add_triangle(indices[i], indices[i + 1], indices[i + 2]);
            continue;
        }
        for (const Polygon& polygon : rest) add_polygon(mesh, polygon);
        lifted.push_back(std::move(part));
    }
    return lifted;
}

}  // namespace

void recolour(Mesh& mesh, const Region& region, const Material& material) {
    for (Polygon& polygon : lift_out(mesh, region)) {
        for (Corner& corner : polygon) corner.vertex.material = material;
        add_polygon(mesh, polygon);
    }
}

void cut_away(Mesh& mesh, const Region& region) {
    lift_out(mesh, region);
}

void carve(Mesh& mesh, const Region& region, const std::function<Vec3(const Vec3&)>& sink,
           const Material& floor, const Material& wall) {
    for (Polygon& polygon : lift_out(mesh, region)) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec3 &from = polygon[i].vertex.position,
                       &to = polygon[(i + 1) % polygon.size()].vertex.position;
            if (polygon[i].starts_cut) mesh.add_face({from, to, sink(to), sink(from)}, wall);
        }
        for (Corner& corner : polygon)
            corner.vertex = {sink(corner.vertex.position), corner.vertex.normal, floor};
        add_polygon(mesh, polygon);
    }
}

}  // namespace chicane::app
