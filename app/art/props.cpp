#include "art/props.hpp"

#include <array>
#include <string>

#include "art/blend.hpp"
#include "art/lettering.hpp"
#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

using namespace palette;

namespace {

/// On both faces of a board.
void inscribe(Mesh& mesh, const Mesh& letters, float height, float board_thickness) {
    const float proud = board_thickness / 2 + 0.03f;
    mesh.append(letters, {0, height, -proud});
    mesh.append(letters, {0, height, proud}, rotation_about(y_axis, pi));
}

}  // namespace

Mesh traffic_cone() {
    const Material orange = material(0xff5a12, 0.2f);
    const auto at = [](float share, const Material& band) {
        return OutlinePoint{mix(0.135f, 0.028f, share), mix(cone_base_height, cone_height, share), band};
    };
    Mesh mesh =
        lathe({at(0, orange), at(0.42f, white), at(0.7f, orange), at(1, orange), {0, cone_height}}, 14);
    mesh.append(
        box({0, cone_base_height / 2, 0}, {cone_base_width, cone_base_height, cone_base_width}, orange));
    return mesh;
}

Mesh marker_post() {
    return lathe({{0.055f, -0.2f, white},
                  {0.055f, 0.62f, red},
                  {0.055f, 0.8f, white},
                  {0.055f, 0.92f, white},
                  {0, 0.95f}},
                 6);
}

Mesh rail_post() {
    return box({0, 0.2f, 0}, {0.1f, 1.2f, 0.14f}, material(0x7d8288));
}

Mesh lamp_post() {
    Mesh mesh = lathe({{0.2f, 0, concrete}, {0.2f, 0.7f, concrete}, {0.12f, 0.7f, steel}, {0.07f, 9}}, 8);
    mesh.append(rod({0, 8.95f, 0}, {1.7f, 9.4f, 0}, 0.055f, steel, 6));
    mesh.append(box({2, 9.42f, 0}, {0.9f, 0.12f, 0.36f}, charcoal));
    return mesh;
}

Mesh banner_flag(const Material& cloth) {
    Mesh mesh = rod({}, {0, 5.4f, 0}, 0.035f, white, 5);
    Material thin = cloth;
    thin.translucency = 150;
    mesh.append(slab({{0.03f, 1.1f, thin},
                      {0.75f, 1.5f, thin},
                      {0.9f, 4.3f, thin},
                      {0.6f, 5.1f, thin},
                      {0.03f, 5.4f, thin}},
                     0.02f));
    return mesh;
}

Mesh tyre_stack(const Material& belt) {
    const Material rubber = material(0x232427);
    Outline outline;
    for (int tyre = 0; tyre < 4; ++tyre) {
        const float base = 0.25f * static_cast<float>(tyre) - 0.05f;
        const Material& tread = tyre % 2 ? belt : rubber;
        outline.insert(
            outline.end(),
            {{0.34f, base, tread}, {0.42f, base + 0.06f, tread, true}, {0.42f, base + 0.19f, tread, true}});
    }
    outline.insert(outline.end(), {{0.34f, 0.95f, belt}, {0.22f, 0.95f, shaded(rubber, 0.3f)}, {0, 0.7f}});
    return lathe(outline, 10);
}

Mesh sign_board(std::string_view text, const Material& board, const Material& ink) {
    const float width = 0.8f * static_cast<float>(text.size()) + 0.7f;
    Mesh mesh = box({0, 2.1f, 0}, {width, 1.5f, 0.14f}, board);
    for (const float side : {-0.35f, 0.35f})
        mesh.append(box({side * width, 0.5f, 0}, {0.1f, 1.8f, 0.1f}, steel));
    inscribe(mesh, lettering(text, 0.9f, ink), 2.1f, 0.14f);
    return mesh;
}

Mesh gantry(float span, std::string_view text) {
    constexpr float level = 7, depth = 0.9f;
    Mesh half = slab({{span / 2, -0.3f, red},
                      {span / 2 + 0.9f, -0.3f, red},
                      {span / 2 + 1.5f, level + 1.1f, red},
                      {span / 2, level + 1.1f, red}},
                     1.3f);
    for (int column = 0; column < 7; ++column) {
        for (int row = column % 2; row < 3; row += 2) {
            const Vec3 at{span / 2 - 0.3f - 0.6f * static_cast<float>(column),
                          level + 0.6f * static_cast<float>(row - 1), 0};
            half.append(box(at, {0.6f, 0.6f, depth + 0.06f}, white));
        }
    }
    Mesh mesh = with_mirror_image(half);
    mesh.append(box({0, level, 0}, {span, 1.9f, depth}, charcoal));
    inscribe(mesh, lettering(text, 1.25f, white), level, depth);
    return mesh;
}

Mesh pit_building(int garages) {
    constexpr float bay = 7, depth = 12;
    const float width = bay * static_cast<float>(garages);
    const Material glass = material(0x28435a, 1, 0.5f);
    Mesh mesh = box({0, 2, 0.3f}, {width, 4.4f, depth - 0.6f}, shaded(concrete, 0.8f));
    mesh.append(box({0, 4.5f, -0.5f}, {width + 1.4f, 1, depth + 2}, white));
    mesh.append(box({0, 6.4f, 0.6f}, {width - 2, 2.8f, depth - 2.4f}, glass));
    mesh.append(box({0, 8, -0.5f}, {width + 2.4f, 0.45f, depth + 3}, red));
    for (int i = 0; i <= garages; ++i) {
        const float x = width / 2 - bay * static_cast<float>(i);
        mesh.append(box({x, 2, -depth / 2 + 0.3f}, {0.9f, 4.2f, 1}, white));
        if (i == garages) break;
        for (int slat = 0; slat < 5; ++slat) {
            const Vec3 at{x - bay / 2, 0.36f + 0.72f * static_cast<float>(slat), -depth / 2 + 0.55f};
            mesh.append(
                box(at, {bay - 1.4f, 0.66f, 0.2f}, shaded(slat == 3 ? red : material(0x4a515b), 0.8f)));
        }
        mesh.append(lettering(std::to_string(i + 1), 0.7f, charcoal),
                    {x - bay / 2, 4.5f, -depth / 2 - 1.54f});
        for (const float share : {0.25f, 0.75f})
            mesh.append(box({x - bay * share, 6.4f, 0.6f}, {0.14f, 2.8f, depth - 2.3f}, charcoal));
    }
    return mesh;
}

Mesh grandstand(float width, std::string_view text) {
    constexpr int rows = 8;
    constexpr float tread = 1.1f, rise = 0.6f, back = rows * tread;
    const std::array seats{red, red, white, red};
    const int blocks = static_cast<int>(width / 6);
    const float block = width / static_cast<float>(blocks);
    Mesh mesh;
    for (int row = 0; row < rows; ++row) {
        const float top = 1.2f + rise * static_cast<float>(row), z = tread * (static_cast<float>(row) + 0.5f);
        mesh.append(box({0, top / 2 - 0.1f, z}, {width, top + 0.2f, tread}, shaded(concrete, 0.8f)));
        for (int i = 0; i < blocks; ++i) {
            const float x = block * (static_cast<float>(i) + 0.5f) - width / 2;
            mesh.append(box({x, top + 0.2f, z + 0.25f}, {block - 1, 0.4f, 0.45f},
                            seats[(i + row / 2) % seats.size()]));
        }
    }
    for (int i = 0; i <= blocks; ++i) {
        const float x = block * static_cast<float>(i) - width / 2;
        mesh.append(rod({x, 0, back + 0.2f}, {x, 8.9f, back + 0.2f}, 0.14f, white));
        mesh.append(rod({x, 6, back + 0.2f}, {x, 9.6f, 3}, 0.09f, white));
    }
    mesh.append(box({0, 0.7f, 0}, {width + 0.2f, 1.5f, 0.24f}, charcoal));
    mesh.append(lettering(text, 0.85f, white), {0, 0.75f, -0.16f});
    mesh.append(box({0, 3.6f, back}, {width - 1, 3, 0.2f}, red));
    mesh.append(lettering("CHICANE", 2, white), {0, 3.6f, back + 0.14f}, rotation_about(y_axis, pi));
    mesh.append(box({}, {width + 1.5f, 0.22f, back + 2.5f}, white), {0, 9.55f, back / 2},
                rotation_about(x_axis, 0.14));
    return mesh;
}

Mesh jump_ramp(float width, float run, float height) {
    constexpr int steps = 16;
    const Material deck = material(0xc23a2c);
    const float half = width / 2;
    const std::array edges{-half, 0.5f - half, half - 0.5f, half};
    const auto at = [&](float x, int step) {
        const float share = static_cast<float>(step) / steps;
        return Vec3{x, height * std::pow(share, 1.7f), run * share};
    };
    const auto foot = [](const Vec3& p) { return Vec3{p.x, -0.05f, p.z}; };
    Mesh mesh;
    for (int step = 0; step < steps; ++step) {
        const Material& stripe = step % 2 ? charcoal : yellow;
        for (int lane = 0; lane < 3; ++lane) {
            const float right = edges[lane], left = edges[lane + 1];
            mesh.add_face({at(right, step), at(right, step + 1), at(left, step + 1), at(left, step)},
                          lane != 1       ? stripe
                          : step % 5 == 0 ? white
                                          : deck);
        }
        const Vec3 a = at(half, step), b = at(half, step + 1), c = at(-half, step), d = at(-half, step + 1);
        mesh.add_face({a, b, foot(b), foot(a)}, yellow);
        mesh.add_face({d, c, foot(c), foot(d)}, yellow);
    }
    const Vec3 left = at(half, steps), right = at(-half, steps);
    mesh.add_face({left, right, foot(right), foot(left)}, yellow);
    return mesh;
}

}  // namespace chicane::app
