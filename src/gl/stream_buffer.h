#pragma once

#include <algorithm>
#include <span>

#include "gl/objects.h"

namespace mw::gl {

/// An array buffer that is filled anew in each frame, and takes more memory only when it is outgrown.
class StreamBuffer {
 public:
  void bind(GLenum target = GL_ARRAY_BUFFER) const { glBindBuffer(target, buffer_.id()); }

  /// `expectedBytes` is what later frames are likely to need.
  void fill(std::span<const std::byte> bytes, std::size_t expectedBytes) {
    bind();
    if (const std::size_t needed = std::max(bytes.size(), expectedBytes); needed > capacity_) {
      capacity_ = needed + needed / 2;
      glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_DYNAMIC_DRAW);
    }
    if (!bytes.empty()) glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(bytes.size()), bytes.data());
  }

 private:
  Buffer buffer_;
  std::size_t capacity_ = 0;
};

}  // namespace mw::gl
