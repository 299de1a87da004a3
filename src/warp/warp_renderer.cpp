#include "warp/warp_renderer.h"

#include <algorithm>

#include "math/color.h"

namespace mw {

Result<> WarpRenderer::setPicture(Handle layer, const gl::Picture& picture) {
  const auto found = std::ranges::find(pictures_, layer, &LayerPicture::layer);
  const bool reusable =
      found != pictures_.end() && found->texture.use_count() == 1 && found->texture->size == picture.size;
  const auto texture = reusable ? found->texture : std::make_shared<PictureTexture>();
  MW_TRY(layers_.textureMaker().fill(*texture, picture));
  dropPicture(layer);
  pictures_.emplace_back(layer, texture);
  return {};
}

void WarpRenderer::dropPicture(Handle layer) {
  const auto found = std::ranges::find(pictures_, layer, &LayerPicture::layer);
  if (found != pictures_.end()) pictures_.erase(found);
}

std::vector<Drawable> WarpRenderer::drawablesOf(const Warp& warp) const {
  std::vector<Drawable> drawables;
  for (const auto& [handle, layer] : warp.stack()) {
    if (const auto found = std::ranges::find(pictures_, handle, &LayerPicture::layer); found != pictures_.end())
      drawables.push_back({layer, found->texture});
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
    const glm::ivec2 side = loupe->viewSize();
    if (!loupe_ || loupe_->size != side) loupe_.emplace(side);
    const Fit magnify = loupe->viewFromCanvas();
    MW_TRY(draw(drawables, warp.settings(), {loupe_->framebuffer.id(), side, canvasFromStage.then(magnify)}));
  }
  MW_TRY(draw(drawables, warp.settings(), {0, size, canvasFromStage}));
  if (loupe_) glBindTexture(GL_TEXTURE_2D, loupe_->texture.id());
  return overlay_.draw(overlay, size);
}

}  // namespace mw
