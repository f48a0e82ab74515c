#include "art/plants.hpp"

#include "art/noise.hpp"
#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

constexpr Material bark = shaded(material(0x5b4634), 0.7f);

Material leaves(std::uint32_t rgb) {
    Material leaf = material(rgb);
    leaf.translucency = 70;
    return leaf;
}

/// The same for every vertex at one place, so that a surface moved by it does not tear.
float random_for(const Vec3& p, int seed) {
    const auto cell = [](float value) { return static_cast<int>(std::lround(value * 23)); };
    return random_at(cell(p.x) + 977 * cell(p.y), cell(p.z), seed);
}

Mesh lump(const Vec3& center, const Vec3& radii, const Material& material, int sides, int seed) {
    Mesh mesh = ellipsoid({}, {1, 1, 1}, material, sides);
    for (Vertex& vertex : mesh.vertices)
        vertex.position =
            center + scaled(vertex.position, radii) * (0.86f + 0.28f * random_for(vertex.position, seed));
    return mesh;
}

/// Turns smooth shading partly into facets, which read as clumps of leaves or faces of rock.
Mesh faceted(const Mesh& smooth, float share) {
    Mesh mesh;
    for (std::size_t i = 0; i < smooth.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) { return smooth.vertices[smooth.indices[i + n]]; };
        const Vec3 face = direction_of(
            cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position));
        for (std::size_t n = 0; n < 3; ++n) {
            Vertex vertex = corner(n);
            vertex.normal = direction_of(mix(vertex.normal, face, share));
            mesh.indices.push_back(mesh.add(vertex));
        }
    }
    return mesh;
}

void darken_toward_the_ground(Mesh& mesh, float dark_height, float light_height) {
    for (Vertex& vertex : mesh.vertices)
        vertex.material = shaded(vertex.material,
                                 0.45f + 0.55f * smooth_step(dark_height, light_height, vertex.position.y));
}

}  // namespace

Mesh conifer(int seed, Detail detail) {
    const bool fine = detail == Detail::fine;
    const Material needles = leaves(seed % 2 ? 0x2f5f3a : 0x3a6b38);
    const int tiers = fine ? 6 : 3, sides = fine ? 12 : 6;
    const float height = 11.5f, skirt = 1.5f, step = (height - skirt) / (static_cast<float>(tiers) + 0.7f);
    Mesh crown;
    for (int tier = 0; tier < tiers; ++tier) {
        const float base = skirt + step * static_cast<float>(tier);
        const float radius = 2.9f * (1.04f - base / height);
        Outline outline{{radius, base, needles}, {0, std::min(base + 2.3f * step, height)}};
        if (fine) outline.insert(outline.begin(), {0, base + 0.4f, needles});
        Mesh cone = lathe(outline, sides);
        for (Vertex& vertex : cone.vertices) {
            const bool rim = vertex.position.y == base;
            if (rim && fine) {
                const float reach = random_for(vertex.position, seed) - 0.5f;
                vertex.position = scaled(vertex.position, {1 + 0.4f * reach, 1, 1 + 0.4f * reach});
                vertex.position.y -= 0.6f * reach;
            }
            vertex.material = shaded(needles, rim ? 0.95f : 0.5f + 0.4f * base / height);
        }
        crown.append(cone, {}, rotation_about(y_axis, tier * 0.9));
    }
    Mesh tree = fine ? faceted(crown, 0.55f) : crown;
    tree.append(lathe({{0.28f, -0.6f, bark}, {0.16f, skirt + 0.6f}}, fine ? 7 : 3));
    return tree;
}

Mesh broadleaf(int seed, std::uint32_t leaf_rgb, Detail detail) {
    const Material leaf = leaves(leaf_rgb);
    const Vec3 middle{0, 5.6f, 0};
    Mesh crown, wood = lathe({{0.34f, -0.6f, bark}, {0.2f, 4.2f}}, detail == Detail::fine ? 7 : 3);
    if (detail == Detail::coarse) {
        crown = lump(middle, {3.3f, 3.1f, 3.3f}, leaf, 7, seed);
    } else {
        crown = lump(middle + Vec3{0, 0.9f, 0}, {2.2f, 2.2f, 2.2f}, leaf, 9, seed);
        for (int i = 0; i < 6; ++i) {
            const float angle = static_cast<float>(i) * 1.05f + 0.6f * random_at(i, 0, seed);
            const float size = 1.3f + 0.6f * random_at(i, 1, seed);
            const Vec3 at = middle + Vec3{1.9f * std::cos(angle), 2.2f * random_at(i, 2, seed) - 1.5f,
                                          1.9f * std::sin(angle)};
            crown.append(lump(at, {size, 0.85f * size, size}, leaf, 8, seed + i));
            if (i % 2 == 0) wood.append(rod({0, 2.3f, 0}, at, 0.1f, bark, 4));
        }
        for (Vertex& vertex : crown.vertices)
            vertex.normal = direction_of(vertex.normal + direction_of(vertex.position - middle) * 0.7f);
    }
    darken_toward_the_ground(crown, 2.5f, 7);
    wood.append(faceted(crown, 0.45f));
    return wood;
}

Mesh bush(int seed, Detail detail) {
    const Material leaf = leaves(0x4f7d35);
    Mesh mesh = lump({0, 0.4f, 0}, {1.1f, 0.9f, 1.1f}, leaf, detail == Detail::fine ? 8 : 5, seed);
    if (detail == Detail::fine) {
        mesh.append(lump({0.9f, 0.2f, 0.3f}, {0.8f, 0.65f, 0.8f}, leaf, 7, seed + 1));
        mesh.append(lump({-0.5f, 0.2f, -0.8f}, {0.7f, 0.6f, 0.7f}, leaf, 7, seed + 2));
    }
    darken_toward_the_ground(mesh, 0, 1.1f);
    return faceted(mesh, 0.45f);
}

Mesh under_snow(Mesh tree) {
    for (Vertex& vertex : tree.vertices)
        if (vertex.normal.y > 0.1f && vertex.material.openness < 230) vertex.material = leaves(0xf4f7ff);
    return tree;
}

Mesh boulder(int seed) {
    Mesh mesh = lump({0, 0.15f, 0}, {1.05f, 0.75f, 0.9f}, material(0x8d8a82), 7, seed);
    darken_toward_the_ground(mesh, -0.1f, 0.6f);
    return faceted(mesh, 0.9f);
}

}  // namespace chicane::app
