#include "warp/warp_renderer.h"

#include "math/color.h"

namespace mw {

Result<> WarpRenderer::setPicture(Handle layer, const gl::Picture& picture) {
  const auto found = pictures_.find(layer);
  const bool reusable =
      found != pictures_.end() && found->second.use_count() == 1 && found->second->size == picture.size;
  const auto texture = reusable ? found->second : std::make_shared<PictureTexture>();
  MW_TRY(layers_.textureMaker().fill(*texture, picture));
  pictures_[layer] = texture;
  return {};
}

std::vector<Drawable> WarpRenderer::drawablesOf(const Warp& warp) const {
  std::vector<Drawable> drawables;
  for (const auto& [handle, layer] : warp.stack()) {
    if (const auto found = pictures_.find(handle); found != pictures_.end())
      drawables.push_back({layer, found->second});
  }
  return drawables;
}

Result<> WarpRenderer::draw(std::span<const Drawable> drawables, const WarpSettings& settings, const Frame& frame) {
  gl::resetState();
  frame.bind();
  const glm::vec4 background = canvasFromLinear(settings.background);
  glClearColor(background.r, background.g, background.b, background.a);
  glClear(GL_COLOR_BUFFER_BIT);
  for (const auto& [layer, picture] : drawables) MW_TRY(layers_.draw(*layer, *picture, settings, frame));
  return {};
}

Result<> WarpRenderer::drawCanvas(const Warp& warp, glm::ivec2 size, const Fit& canvasFromStage,
                                  const Overlay& overlay) {
  const std::vector<Drawable> drawables = drawablesOf(warp);
  if (const auto& loupe = overlay.loupe) {
    const glm::ivec2 side(2 * static_cast<int>(loupe->radius + 2));
    if (!loupe_ || loupe_->size != side) loupe_.emplace(side);
    const Fit magnify{Overlay::Loupe::kZoom, 0.5 * Vec2(side) - Overlay::Loupe::kZoom * loupe->subject};
    MW_TRY(draw(drawables, warp.settings(), {loupe_->framebuffer.id(), side, canvasFromStage.then(magnify)}));
  }
  MW_TRY(draw(drawables, warp.settings(), {0, size, canvasFromStage}));
  if (loupe_) glBindTexture(GL_TEXTURE_2D, loupe_->texture.id());
  return overlay_.draw(overlay, size);
}

}  // namespace mw
