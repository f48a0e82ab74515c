#include "render/sprite_pass.hpp"

#include "art/blend.hpp"
#include "render/shader_text.hpp"

namespace chicane {

void add_particles(const View& view, std::span<const Particle> particles, std::vector<Sprite>& sprites) {
    for (const Particle& particle : particles) {
        const Vec3 position = offset_between(view.eye, particle.position);
        if (!view.sees(position, particle.radius)) continue;
        // A puff that would fill the view thins away: it would hide the car, and costs the most to draw.
        const float depth = dot(view.rows[3].xyz, position);
        const float opacity =
            particle.opacity * smooth_step(1.6f, 4.5f, depth / std::max(particle.radius, 0.2f));
        if (!(opacity > 0.008f)) continue;
        sprites.push_back({position, particle.radius, particle.color, opacity, particle.rotation,
                           particle.seed, particle.age,
                           particle.shape == ParticleShape::grit ? Sprite::grit : Sprite::puff});
    }
}

SpritePass::SpritePass() : program_(gl::link({shader_text::lighting, shader_text::sprites})) {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::describe({{0, 4, offsetof(Sprite, position)},
                  {1, 4, offsetof(Sprite, color)},
                  {2, 4, offsetof(Sprite, rotation)}},
                 sizeof(Sprite), true);
}

void SpritePass::draw(std::vector<Sprite>& sprites) const {
    if (sprites.empty()) return;
    std::sort(sprites.begin(), sprites.end(), [](const Sprite& a, const Sprite& b) {
        return dot(a.position, a.position) > dot(b.position, b.position);
    });
    glUseProgram(program_);
    glBindVertexArray(array_);
    gl::upload(GL_ARRAY_BUFFER, buffer_, std::span<const Sprite>(sprites), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_FAN, 0, 6, static_cast<GLsizei>(sprites.size()));
}

}  // namespace chicane
