#pragma once

#include <GLES3/gl3.h>

#include <glm/glm.hpp>
#include <span>
#include <utility>

namespace mw::gl {

/// Owns one GL object. Its context must be current when it is made and when it goes.
template <auto Generate, auto Delete>
class Object {
 public:
  Object() { Generate(1, &id_); }
  Object(Object&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() {
    if (id_ != 0) Delete(1, &id_);
  }

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

/// Filtered linearly, clamped at its edges, and left bound.
inline Texture createTexture(GLenum format, glm::ivec2 size, int levels = 1) {
  Texture texture;
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexStorage2D(GL_TEXTURE_2D, levels, format, size.x, size.y);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

/// Leaves it bound.
inline void fillBuffer(GLenum target, const Buffer& buffer, std::span<const std::byte> bytes) {
  glBindBuffer(target, buffer.id());
  glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
}

/// For the bound texture, if its format cannot be filtered.
inline void filterNearest() {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

/// Points an attribute into the bound array buffer. Integers are read as fractions.
inline void pointAttribute(GLuint location, GLint components, GLenum type, std::size_t stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  const auto* pointer = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
                        pointer);
}

}  // namespace mw::gl
