#pragma once

#include <optional>

#include "gl/objects.h"

namespace mw::gl {

/// A texture to draw colours into. It is left bound as the framebuffer.
struct ColorTarget {
  explicit ColorTarget(glm::ivec2 targetSize);

  glm::ivec2 size;
  Texture texture;
  Framebuffer framebuffer;
};

/// A texture to draw into as into the canvas: with depth and stencil, and multisampled if asked.
class RenderTarget {
 public:
  RenderTarget(glm::ivec2 size, int samples);

  [[nodiscard]] glm::ivec2 size() const { return resolved_.size; }
  [[nodiscard]] int samples() const { return samples_; }
  [[nodiscard]] GLuint framebuffer() const {
    return multisampled_ ? multisampled_->framebuffer.id() : resolved_.framebuffer.id();
  }

  /// Binds the texture, with what was drawn in its lower left `used` texels. The scissor test must allow those.
  void resolve(glm::ivec2 used) const;

 private:
  struct Multisampled {
    Framebuffer framebuffer;
    Renderbuffer color;
  };

  ColorTarget resolved_;
  int samples_;
  Renderbuffer depthAndStencil_;
  std::optional<Multisampled> multisampled_;
};

}  // namespace mw::gl
