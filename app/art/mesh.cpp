#include "art/mesh.hpp"

#include <algorithm>
#include <string_view>
#include <unordered_map>

#include "chicane/vector_math.hpp"

namespace chicane::app {

Vec3 direction_of(const Vec3& vector) {
    return dot(vector, vector) > 1e-30f ? normalized(vector) : Vec3{0, 1, 0};
}

std::uint32_t Mesh::add(const Vertex& vertex) {
    vertices.push_back(vertex);
    return static_cast<std::uint32_t>(vertices.size() - 1);
}

void Mesh::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    for (const std::uint32_t corner : {a, b, c}) indices.push_back(corner);
}

void Mesh::add_face(std::initializer_list<Vec3> corners, const Material& material) {
    const Vec3* corner = corners.begin();
    Vec3 area;
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += cross(corner[i - 1] - corner[0], corner[i] - corner[0]);
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vec3& position : corners) add({position, direction_of(area), material});
    for (std::uint32_t i = 2; i < corners.size(); ++i) add_triangle(first, first + i - 1, first + i);
}

void Mesh::append(const Mesh& other, const Vec3& offset, const Quat& rotation) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vertex& v : other.vertices)
        add({rotate(rotation, v.position) + offset, rotate(rotation, v.normal), v.material});
    for (const std::uint32_t index : other.indices) indices.push_back(first + index);
}

void Mesh::compact() {
    const std::vector<Vertex> old = std::move(vertices);
    vertices.clear();
    std::unordered_map<std::string_view, std::uint32_t> by_bytes(old.size());
    for (std::uint32_t& index : indices) {
        const auto [entry, is_new] =
            by_bytes.try_emplace({reinterpret_cast<const char*>(&old[index]), sizeof(Vertex)});
        if (is_new) entry->second = add(old[index]);
        index = entry->second;
    }
}

void Bounds::include(const Vec3& p) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
}

Bounds Mesh::bounds() const {
    if (indices.empty()) return {};
    Bounds box{vertices[indices[0]].position, vertices[indices[0]].position};
    for (const std::uint32_t index : indices) box.include(vertices[index].position);
    return box;
}

Mesh stretched(Mesh mesh, const Vec3& factors) {
    const Vec3 inverse{1 / factors.x, 1 / factors.y, 1 / factors.z};
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = scaled(vertex.position, factors);
        vertex.normal = direction_of(scaled(vertex.normal, inverse));
    }
    if (factors.x * factors.y * factors.z < 0)
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
            std::swap(mesh.indices[i], mesh.indices[i + 1]);
    return mesh;
}

Mesh with_mirror_image(Mesh half) {
    half.append(stretched(half, {-1, 1, 1}));
    return half;
}

}  // namespace chicane::app
