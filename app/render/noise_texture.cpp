#include "render/noise_texture.hpp"

#include <vector>

#include "art/noise.hpp"

namespace chicane::app {

namespace {

constexpr int size = 256;

/// Each pebble has a shade of its own and darkens toward its edge.
float pebbles(float x, float y) {
    constexpr int count = 32;
    float nearest = 2, shade = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const int column = static_cast<int>(x * count) + dx, row = static_cast<int>(y * count) + dy;
            const auto random = [&](int seed) {
                return random_at(column & (count - 1), row & (count - 1), seed);
            };
            const float distance = distance_from_origin(static_cast<float>(column) + random(1) - x * count,
                                                        static_cast<float>(row) + random(2) - y * count);
            if (distance >= nearest) continue;
            nearest = distance;
            shade = random(3);
        }
    }
    return (0.4f + 0.6f * shade) * smooth_step(0.95f, 0.15f, nearest);
}

}  // namespace

gl::Texture noise_texture(bool anisotropic) {
    std::vector<std::uint8_t> texels;
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            const float x = static_cast<float>(column) / size, y = static_cast<float>(row) / size;
            const auto cloudy = [&](int period, int layers, int seed) {
                const auto repeats = static_cast<float>(period);
                return 0.5f + 1.5f * (layered_noise(x * repeats, y * repeats, layers, seed, period) - 0.5f);
            };
            for (const float value :
                 {random_at(column, row, 0), cloudy(8, 5, 10), pebbles(x, y), cloudy(16, 4, 20)})
                texels.push_back(static_cast<std::uint8_t>(255 * std::clamp(value, 0.0f, 1.0f)));
        }
    }
    gl::Texture texture;
    gl::bind(gl::Unit::noise, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (anisotropic && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    else
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.7f);  // Or the road is a blur at a slant.
    return texture;
}

}  // namespace chicane::app
