#pragma once

#include <optional>

#include "gl/objects.h"

namespace mw::gl {

/// A texture to draw into as into the canvas: with depth and stencil, and multisampled if asked.
class RenderTarget {
 public:
  RenderTarget(glm::ivec2 size, int samples);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] int samples() const { return samples_; }
  [[nodiscard]] GLuint framebuffer() const {
    return multisampled_ ? multisampled_->framebuffer.id() : framebuffer_.id();
  }

  /// Binds the texture, with what was drawn in its lower left `used` texels. The scissor test must allow those.
  void resolve(glm::ivec2 used) const;

 private:
  struct Multisampled {
    Framebuffer framebuffer;
    Renderbuffer color;
  };

  glm::ivec2 size_;
  int samples_;
  Texture texture_;
  Framebuffer framebuffer_;
  Renderbuffer depthAndStencil_;
  std::optional<Multisampled> multisampled_;
};

}  // namespace mw::gl
