#include "gl/render_target.h"

namespace mw::gl {

ColorTarget::ColorTarget(glm::ivec2 targetSize) : size(targetSize), texture(createTexture(GL_RGBA8, size)) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

RenderTarget::RenderTarget(glm::ivec2 size, int samples) : resolved_(size), samples_(samples) {
  const auto attach = [&](const Renderbuffer& storage, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.id());
  };

  if (samples > 0) {
    multisampled_ = Multisampled{};
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_->framebuffer.id());
    attach(multisampled_->color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  }
  attach(depthAndStencil_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void RenderTarget::resolve(glm::ivec2 used) const {
  if (multisampled_) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_->framebuffer.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.framebuffer.id());
    glBlitFramebuffer(0, 0, used.x, used.y, 0, 0, used.x, used.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glBindTexture(GL_TEXTURE_2D, resolved_.texture.id());
}

}  // namespace mw::gl
