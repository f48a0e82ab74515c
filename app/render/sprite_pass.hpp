#pragma once

#include <vector>

#include "chicane/smoke.hpp"
#include "render/gl.hpp"
#include "render/view.hpp"

namespace chicane::app {

/// A disc that faces the camera, as sprites.glsl reads it.
struct Sprite {
    static constexpr float puff = 0, grit = 1, glow = 2;

    Vec3 position;  ///< From the camera.
    float radius = 0;
    Vec3 color;
    float opacity = 0;
    float rotation = 0, seed = 0, age = 0;
    float shape = puff;
    float sunshine = 1;  ///< Less in the shade of other puffs.
};

void add_particles(const View& view, std::span<const Particle> particles, std::vector<Sprite>& sprites);

/// Draws sprites over a finished picture. They fade where they meet what is in its depth texture.
class SpritePass {
public:
    SpritePass();

    /// Sorts them too.
    void draw(std::vector<Sprite>& sprites) const;

private:
    gl::Program program_;
    gl::VertexArray array_;
    gl::Buffer buffer_;
};

}  // namespace chicane::app
