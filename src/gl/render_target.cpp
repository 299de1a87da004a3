#include "gl/render_target.h"

namespace mw::gl {

ColorTarget::ColorTarget(glm::ivec2 targetSize, GLenum format)
    : size(targetSize), texture(createTexture(format, size)) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

RenderTarget::RenderTarget(const Desc& desc, const RenderTarget* twin)
    : desc_(desc), resolved_(desc.size, desc.format) {
  const auto attach = [&](const Renderbuffer& storage, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, storage.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc.samples, format, desc.size.x, desc.size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.id());
  };

  if (desc.readableDepth) {
    depths_ = createTexture(GL_DEPTH24_STENCIL8, desc.size);
    filterNearest();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depths_->id(), 0);
    if (desc.samples == 0) return;
  }
  if (desc.samples > 0) {
    drawn_ = twin ? twin->drawn_ : multisampled_.id();
    if (twin) return;
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
    attach(samples_, desc.format, GL_COLOR_ATTACHMENT0);
  }
  attach(depthAndStencil_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void RenderTarget::resolve(glm::ivec2 used, bool withDepth) const {
  if (desc_.samples > 0) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.framebuffer.id());
    glBlitFramebuffer(0, 0, used.x, used.y, 0, 0, used.x, used.y,
                      GL_COLOR_BUFFER_BIT | (withDepth ? GL_DEPTH_BUFFER_BIT : 0), GL_NEAREST);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.framebuffer.id());
}

}  // namespace mw::gl
