#pragma once

#include <GLES3/gl3.h>

#include "math/fit.h"

namespace mw {

/// What layers are drawn into, and how the stage lies on it.
struct Frame {
  void bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
  }

  /// In GL's window coordinates.
  [[nodiscard]] Vec2 pixelOf(const Vec2& onStage) const {
    const Vec2 pixel = fromStage.apply(onStage);
    return {pixel.x, topRowFirst ? pixel.y : size.y - pixel.y};
  }

  GLuint framebuffer;
  glm::ivec2 size;
  Fit fromStage;
  bool topRowFirst = false;  ///< For reading back. GL shows the bottom row first.
};

}  // namespace mw
