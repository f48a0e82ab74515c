#include "render/targets.hpp"

#include <string>

#include "chicane/error.hpp"

namespace chicane::app {

ShadowTarget::ShadowTarget() {
    bind_texture();
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, shadow_map_size, shadow_map_size,
                 cascade_count, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    gl::clamp_and_filter(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    for (int cascade = 0; cascade < cascade_count; ++cascade) {
        glBindFramebuffer(GL_FRAMEBUFFER, layers_[cascade]);
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_, 0, cascade);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ShadowTarget::begin(int cascade) const {
    glBindFramebuffer(GL_FRAMEBUFFER, layers_[cascade]);
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowTarget::bind_texture() const {
    gl::bind(gl::Unit::shadow_map, depth_, GL_TEXTURE_2D_ARRAY);
}

void PictureTarget::begin(int width, int height) {
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        resize();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void PictureTarget::resize() {
    const auto attach = [&](GLenum attachment, GLenum format, GLenum layout, const gl::Renderbuffer& samples,
                            gl::Unit unit, const gl::Texture& texture) {
        glBindRenderbuffer(GL_RENDERBUFFER, samples);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, width_, height_);
        glBindFramebuffer(GL_FRAMEBUFFER, sampled_);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, samples);

        gl::bind(unit, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), width_, height_, 0, layout,
                     GL_UNSIGNED_BYTE, nullptr);
        gl::clamp_and_filter(GL_TEXTURE_2D, layout == GL_RGBA ? GL_LINEAR : GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    };
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, sampled_colour_, gl::Unit::picture, colour_);
    attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, sampled_depth_,
           gl::Unit::picture_depth, depth_);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error("the graphics driver cannot draw a picture of " + std::to_string(width_) + " by " +
                    std::to_string(height_) + " pixels");
}

void PictureTarget::resolve() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sampled_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_);
    for (const GLbitfield part : {GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT})
        glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, part, GL_NEAREST);
    gl::bind(gl::Unit::picture, colour_);
    gl::bind(gl::Unit::picture_depth, depth_);
}

}  // namespace chicane::app
