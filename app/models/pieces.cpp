#include "models/pieces.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

namespace chicane::app {

namespace {

/// For each vertex, the first one at the same place: seams in normals and textures split a surface's
/// vertices.
std::vector<std::uint32_t> welded(const Mesh& mesh) {
    const auto place = [&](std::uint32_t i) {
        const Vec3& at = mesh.vertices[i].position;
        return std::tuple(at.x, at.y, at.z);
    };
    std::vector<std::uint32_t> used = mesh.indices, first(mesh.vertices.size());
    std::ranges::sort(used, {}, place);
    for (std::size_t i = 0; i < used.size(); ++i)
        first[used[i]] = i > 0 && place(used[i]) == place(used[i - 1]) ? first[used[i - 1]] : used[i];
    return first;
}

void add_pieces(const ModelFile& model, std::size_t part, std::vector<Piece>& pieces) {
    const Mesh& mesh = model.parts[part].mesh;
    const std::vector<std::uint32_t> same = welded(mesh);
    std::vector<std::uint32_t> parent(mesh.vertices.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::uint32_t vertex) {
        for (vertex = same[vertex]; parent[vertex] != vertex;)
            vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t joined = root(mesh.indices[i - i % 3]);
        parent[root(mesh.indices[i])] = joined;
    }

    const PartName name = read_part_name(model.parts[part].names);
    std::vector<std::size_t> piece_of(mesh.vertices.size(), SIZE_MAX);
    std::vector<bool> seen(mesh.vertices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const std::uint32_t vertex = same[mesh.indices[i]];
        std::size_t& index = piece_of[root(vertex)];
        if (index == SIZE_MAX) {
            index = pieces.size();
            pieces.push_back({.part = part, .name = name});
        }
        if (i % 3 == 0) pieces[index].triangles.push_back(i);
        if (!seen[vertex]) pieces[index].points.push_back(mesh.vertices[vertex].position);
        seen[vertex] = true;
    }
}

}  // namespace

std::vector<Piece> pieces_of(const ModelFile& model) {
    std::vector<Piece> pieces;
    for (std::size_t part = 0; part < model.parts.size(); ++part) add_pieces(model, part, pieces);
    for (Piece& piece : pieces) piece.bounds = bounds_of(piece.points);
    return pieces;
}

Bounds bounds_of(const std::vector<Vec3>& points) {
    Bounds bounds{points.front(), points.front()};
    for (const Vec3& point : points) bounds.include(point);
    return bounds;
}

Bounds bounds_of(const std::vector<Piece>& pieces) {
    Bounds whole = pieces.front().bounds;
    for (const Piece& piece : pieces) {
        whole.include(piece.bounds.low);
        whole.include(piece.bounds.high);
    }
    return whole;
}

}  // namespace chicane::app
