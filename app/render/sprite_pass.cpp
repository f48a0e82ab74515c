#include "render/sprite_pass.hpp"

#include "art/blend.hpp"
#include "render/shader_text.hpp"

namespace chicane::app {

namespace {

/// Many like puffs average to a smooth ball. A few dense ones among faint ones billow.
float prominence(const Particle& puff) {
    const float luck = std::fmod(97 * puff.seed, 1.0f);
    return 0.15f + 5 * luck * luck * luck * luck;
}

/// Lets puffs shade each other, which gives a cloud its form.
class SmokeShade {
public:
    SmokeShade(const Point& eye, std::span<const Particle> particles) {
        // A sample stands for them all. It is picked by seed, so that it is the same from frame to frame.
        constexpr float most_casters = 160;
        const float share = most_casters / std::max(static_cast<float>(particles.size()), most_casters);
        for (const Particle& particle : particles) {
            if (particle.shape != ParticleShape::puff || particle.seed > share) continue;
            casters_.push_back({along_sun(offset_between(eye, particle.position)), 1 / particle.radius,
                                particle.opacity / share});
        }
    }

    [[nodiscard]] float sunshine(const Vec3& place) const {
        const Vec3 at = along_sun(place);
        float thickness = 0;
        for (const Caster& caster : casters_) {
            const Vec3 offset = (caster.place - at) * caster.per_radius;
            const float cover = std::max(1 - offset.x * offset.x - offset.y * offset.y, 0.0f);
            thickness += caster.opacity * cover * std::clamp(offset.z, 0.0f, 1.0f);
        }
        return 1 / (1 + 0.5f * thickness);
    }

private:
    struct Caster {
        Vec3 place;
        float per_radius, opacity;
    };

    [[nodiscard]] Vec3 along_sun(const Vec3& v) const {
        return {dot(v, axes_[0]), dot(v, axes_[1]), dot(v, axes_[2])};
    }

    std::array<Vec3, 3> axes_ = sun_axes();
    std::vector<Caster> casters_;
};

}  // namespace

void add_particles(const View& view, std::span<const Particle> particles, std::vector<Sprite>& sprites) {
    const SmokeShade shade(view.eye, particles);
    for (const Particle& particle : particles) {
        const Vec3 position = offset_between(view.eye, particle.position);
        if (!view.sees(position, particle.radius)) continue;
        // A puff that would fill the view thins away: it would hide the car, and costs the most to draw.
        const float depth = dot(view.rows[3].xyz, position);
        float opacity = particle.opacity * smooth_step(1.2f, 3.6f, depth / std::max(particle.radius, 0.2f));
        if (particle.shape == ParticleShape::puff) opacity = std::min(opacity * prominence(particle), 0.9f);
        if (!(opacity > 0.012f)) continue;
        sprites.push_back({position, particle.radius, particle.color, opacity, particle.rotation,
                           particle.seed, particle.age,
                           particle.shape == ParticleShape::grit ? Sprite::grit : Sprite::puff,
                           shade.sunshine(position)});
    }
}

SpritePass::SpritePass() : program_(gl::link({shader_text::lighting, shader_text::sprites})) {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::describe({{0, 4, offsetof(Sprite, position)},
                  {1, 4, offsetof(Sprite, color)},
                  {2, 4, offsetof(Sprite, rotation)},
                  {3, 1, offsetof(Sprite, sunshine)}},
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

}  // namespace chicane::app
