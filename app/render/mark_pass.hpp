#pragma once

#include "chicane/skid_marks.hpp"
#include "render/gl.hpp"
#include "render/view.hpp"

namespace chicane::app {

/// Draws skid marks from a copy of their buffer, into which it uploads only what has changed.
class MarkPass {
public:
    MarkPass();

    void draw(const View& view, SkidMarks& marks);

private:
    void upload(SkidMarks& marks);

    gl::Program program_;
    gl::VertexArray array_;
    gl::Buffer vertices_, indices_;
    std::span<const MarkVertex> copied_;  ///< Only to tell one SkidMarks from another.
    float copied_at_ = 0;
};

}  // namespace chicane::app
