#include "models/own_level.hpp"

#include <algorithm>
#include <map>

#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"
#include "models/model_file.hpp"
#include "models/names.hpp"
#include "models/start_finder.hpp"

namespace chicane::app {

namespace {

Surface surface_of(const ModelFile::Part& part) {
    const Words name(part.material_name);
    if (name.has({"grass", "lawn", "meadow"})) return surfaces::grass;
    if (name.has({"gravel", "dirt", "sand", "mud"})) return surfaces::gravel;
    if (name.has({"snow"})) return surfaces::snow;
    return name.has({"ice"}) ? surfaces::ice : surfaces::asphalt;
}

bool is_road(const ModelFile::Part& part) {
    const Words name(part.material_name + " " + part.names.back());
    return surface_of(part).id == surfaces::asphalt.id &&
           name.mentions({"road", "asphalt", "tarmac", "street", "track"});
}

/// Without the triangles that have no area, since Jolt refuses a mesh of only those.
void append_solid(Mesh& solid, const Mesh& mesh) {
    const auto first = static_cast<std::uint32_t>(solid.vertices.size());
    for (const Vertex& vertex : mesh.vertices) solid.add({vertex.position});
    for (auto corner = mesh.indices.begin(); corner != mesh.indices.end(); corner += 3) {
        const auto at = [&](int i) { return mesh.vertices[corner[i]].position; };
        if (length(cross(at(1) - at(0), at(2) - at(0))) > 1e-5f)
            solid.add_triangle(first + corner[0], first + corner[1], first + corner[2]);
    }
}

/// A triangle collides from its front alone and is drawn from both sides, so each mesh also stands inside
/// out.
void add_both_sides(Level& level, Mesh mesh, const Surface& surface) {
    if (mesh.indices.empty()) return;
    mesh.compact();                    // A seam in a texture would be an edge for the body to catch on.
    constexpr float friction = 0.35f;  // Ground and walls are one mesh: between what suits each.
    level.structures.push_back({mesh, Structure::Role::invisible, surface, friction});
    std::ranges::reverse(mesh.indices);
    level.structures.push_back({std::move(mesh), Structure::Role::invisible, surface, friction});
}

void add_starts(Level& level, const Level& roads, const ModelFile& model, const OwnLevelOptions& options) {
    const StartFinder finder(level, roads);
    const std::vector<float>& given = options.start;
    if (!given.empty()) {
        std::optional<float> heading;
        if (given.size() > 3) heading = given[3] * radians_per_degree;
        const auto pose = finder.near(Vec3{given.at(0), given.at(1), given.at(2)} * options.scale, heading);
        if (!pose) throw Error("--start: the level has no ground under or over that place");
        level.spawns.push_back({"start", *pose});
    }
    for (const ModelFile::Marker& marker : model.markers) {
        if (!Words(marker.name).has({"start", "spawn", "playerstart", "spawnpoint"})) continue;
        if (const auto pose = finder.near(marker.position, std::atan2(marker.forward.x, marker.forward.z)))
            level.spawns.push_back({marker.name, *pose});
    }
    if (!level.spawns.empty()) return;
    if (const auto pose = finder.best()) level.spawns.push_back({"start", *pose});
}

}  // namespace

Level load_level(const std::filesystem::path& path, const OwnLevelOptions& options) {
    if (std::isnan(options.scale) || options.scale < 1e-4f || options.scale > 1e4f)
        throw Error("--level-scale must be from 0.0001 to 10000");
    const auto sane = [](float number) { return std::abs(number) < 1e7f; };
    if (!options.start.empty() && (options.start.size() < 3 || !std::ranges::all_of(options.start, sane)))
        throw Error("--start must be X,Y,Z or X,Y,Z,HEADING");
    ModelFile model = read_model_file(path);
    model.transform({}, options.scale);

    std::map<std::uint32_t, std::pair<Surface, Mesh>> solids;
    Mesh road_mesh;
    for (const ModelFile::Part& part : model.parts) {
        const Surface surface = surface_of(part);
        append_solid(solids.try_emplace(surface.id, surface, Mesh{}).first->second.second, part.mesh);
        if (is_road(part)) append_solid(road_mesh, part.mesh);
    }
    Level level, roads;
    level.art = meshes_of(model);
    for (auto& [id, solid] : solids) add_both_sides(level, std::move(solid.second), solid.first);
    add_both_sides(roads, std::move(road_mesh), {});

    add_starts(level, roads, model, options);
    if (level.spawns.empty()) {
        throw Error(
            path.string() +
            ": has no level ground with room for a car. Give a place with --start X,Y,Z or with an empty "
            "node named \"start\", or make a small level larger with --level-scale");
    }
    return level;
}

}  // namespace chicane::app
