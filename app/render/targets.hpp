#pragma once

#include <array>

#include "render/gl.hpp"
#include "render/view.hpp"

namespace chicane::app {

/// The depth of the scene from the sun, a layer for each cascade.
class ShadowTarget {
public:
    ShadowTarget();

    /// Clears a layer and draws into it.
    void begin(int cascade) const;
    void bind_texture() const;

private:
    gl::Texture depth_;
    std::array<gl::Framebuffer, cascade_count> layers_;
};

/// The multisampled picture.
class PictureTarget {
public:
    /// With 0 samples it is a plain picture.
    explicit PictureTarget(int samples) : samples_(samples) {}

    /// Clears it and draws into it.
    void begin(int width, int height);

    /// Averages the samples, and binds the colour and depth as textures.
    void resolve() const;

private:
    void resize();

    int samples_;
    int width_ = 0, height_ = 0;
    gl::Framebuffer sampled_, resolved_;
    gl::Renderbuffer sampled_colour_, sampled_depth_;
    gl::Texture colour_, depth_;
};

}  // namespace chicane::app
