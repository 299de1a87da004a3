#pragma once

#include <optional>

#include "gl/objects.h"

namespace mw::gl {

/// A texture to draw colours into. It is left bound as the framebuffer.
struct ColorTarget {
  explicit ColorTarget(glm::ivec2 targetSize, GLenum format = GL_RGBA8);

  glm::ivec2 size;
  Texture texture;
  Framebuffer framebuffer;
};

/// A texture to draw into as into the canvas: with depth and stencil, and multisampled if asked.
class RenderTarget {
 public:
  struct Desc {
    glm::ivec2 size;
    int samples = 0;
    GLenum format = GL_RGBA8;
    bool readableDepth = false;

    bool operator==(const Desc&) const = default;
  };

  /// A twin has the same description, and lends it the samples to draw into, which take most of the memory.
  explicit RenderTarget(const Desc& desc, const RenderTarget* twin = nullptr);

  [[nodiscard]] const Desc& desc() const { return desc_; }
  [[nodiscard]] GLuint colors() const { return resolved_.texture.id(); }
  [[nodiscard]] GLuint depths() const { return depths_ ? depths_->id() : 0; }
  [[nodiscard]] GLuint framebuffer() const { return drawn_; }

  /// Brings what was drawn in the lower left `used` texels into the textures, and binds those as the framebuffer. The
  /// scissor test must allow it.
  void resolve(glm::ivec2 used, bool withDepth) const;

 private:
  Desc desc_;
  ColorTarget resolved_;
  std::optional<Texture> depths_;
  Renderbuffer depthAndStencil_;
  Renderbuffer samples_;
  Framebuffer multisampled_;
  GLuint drawn_ = resolved_.framebuffer.id();
};

}  // namespace mw::gl
