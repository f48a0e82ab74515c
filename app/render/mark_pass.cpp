#include "render/mark_pass.hpp"

#include <vector>

#include "chicane/vector_math.hpp"
#include "render/shader_text.hpp"

namespace chicane::app {

MarkPass::MarkPass() : program_(gl::link({shader_text::lighting, shader_text::marks})) {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    gl::describe({{0, 3, offsetof(MarkVertex, position)},
                  {1, 3, offsetof(MarkVertex, normal)},
                  {2, 4, offsetof(MarkVertex, color)},
                  {3, 3, offsetof(MarkVertex, across)}},
                 sizeof(MarkVertex));
}

void MarkPass::upload(SkidMarks& marks) {
    const std::span<const MarkVertex> all = marks.vertices();
    const std::span<const VertexRange> changes = marks.take_changes();
    const bool same_marks =
        all.data() == copied_.data() && all.size() == copied_.size() && marks.time() >= copied_at_;
    copied_ = all;
    copied_at_ = marks.time();
    if (same_marks) {
        glBindBuffer(GL_ARRAY_BUFFER, vertices_);
        for (const VertexRange& range : changes)
            glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(range.first * sizeof(MarkVertex)),
                            static_cast<GLsizeiptr>(range.count * sizeof(MarkVertex)), &all[range.first]);
        return;
    }
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < all.size(); first += 4)
        for (const int corner : mark_quad_indices) indices.push_back(first + corner);
    gl::upload(GL_ELEMENT_ARRAY_BUFFER, indices_, std::span<const std::uint32_t>(indices), GL_STATIC_DRAW);
    gl::upload(GL_ARRAY_BUFFER, vertices_, all, GL_DYNAMIC_DRAW);
}

void MarkPass::draw(const View& view, SkidMarks& marks) {
    glBindVertexArray(array_);
    upload(marks);
    glUseProgram(program_);
    const Vec3 origin = offset_between(view.eye, marks.origin());
    glUniform3f(glGetUniformLocation(program_, "origin"), origin.x, origin.y, origin.z);
    glUniform1f(glGetUniformLocation(program_, "time"), marks.time());
    glUniform1f(glGetUniformLocation(program_, "fade_time"), marks.settings().fade_time);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(copied_.size() / 4 * mark_quad_indices.size()),
                   GL_UNSIGNED_INT, nullptr);
}

}  // namespace chicane::app
