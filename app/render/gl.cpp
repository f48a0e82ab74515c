#include "render/gl.hpp"

#include <array>
#include <string>
#include <vector>

#include "chicane/error.hpp"
#include "render/shader_text.hpp"

namespace chicane::app::gl {

GLuint create(Kind kind) {
    if (kind == Kind::program) return glCreateProgram();
    GLuint name = 0;
    const std::array in_order_of_kinds{glGenBuffers, glGenVertexArrays, glGenTextures, glGenFramebuffers,
                                       glGenRenderbuffers};
    in_order_of_kinds.at(static_cast<std::size_t>(kind))(1, &name);
    return name;
}

void destroy(Kind kind, GLuint name) {
    if (kind == Kind::program) return glDeleteProgram(name);
    const std::array in_order_of_kinds{glDeleteBuffers, glDeleteVertexArrays, glDeleteTextures,
                                       glDeleteFramebuffers, glDeleteRenderbuffers};
    in_order_of_kinds.at(static_cast<std::size_t>(kind))(1, &name);
}

Program link(std::initializer_list<const char*> texts) {
    Program program;
    std::string log;
    std::array<char, 4096> message{};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        std::vector<const char*> parts{"#version 330 core\n",
                                       stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                                                 : "#define FRAGMENT\n#define VARYING in\n",
                                       shader_text::scene};
        parts.insert(parts.end(), texts);
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, static_cast<GLsizei>(parts.size()), parts.data(), nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, message.size(), nullptr, message.data());
        log += message.data();
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetProgramInfoLog(program, message.size(), nullptr, message.data());
        throw Error("the graphics driver refused a shader:\n" + log + message.data());
    }

    glUseProgram(program);
    const GLuint block = glGetUniformBlockIndex(program, "Scene");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, scene_binding);
    GLint unit = 0;
    for (const char* sampler :
         {"noise", "shadow_map", "ground_cover", "ground_lanes", "picture", "picture_depth", "skin"})
        glUniform1i(glGetUniformLocation(program, sampler), unit++);
    return program;
}

void bind(Unit unit, const Texture& texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

void clamp_and_filter(GLenum target, GLint filter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void describe(std::initializer_list<Attribute> attributes, std::size_t stride, bool per_instance) {
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(attribute.location);
        glVertexAttribPointer(attribute.location, attribute.size, attribute.type, attribute.type != GL_FLOAT,
                              static_cast<GLsizei>(stride), buffer_offset(attribute.offset));
        glVertexAttribDivisor(attribute.location, per_instance ? 1 : 0);
    }
}

const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

}  // namespace chicane::app::gl
