#include "warp/warp_renderer.h"

#include <algorithm>

#include "math/color.h"

namespace mw {

Result<> WarpRenderer::setPicture(std::span<const Handle> layers, const gl::Picture& picture) {
  const auto found = std::ranges::find(pictures_, layers.front(), &LayerPicture::layer);
  const auto shares = [&](const LayerPicture& each) {
    return each.texture == found->texture && std::ranges::contains(layers, each.layer);
  };
  const bool reusable = found != pictures_.end() && found->texture->size == picture.size &&
                        found->texture.use_count() == std::ranges::count_if(pictures_, shares);
  const auto texture = reusable ? found->texture : std::make_shared<PictureTexture>();
  MW_TRY(layers_.textureMaker().fill(*texture, picture));
  for (const Handle layer : layers) {
    dropPicture(layer);
    pictures_.emplace_back(layer, texture);
  }
  return {};
}

void WarpRenderer::dropPicture(Handle layer) {
  const auto found = std::ranges::find(pictures_, layer, &LayerPicture::layer);
  if (found != pictures_.end()) pictures_.erase(found);
}

void WarpRenderer::gatherDrawables(const Warp& warp, std::vector<Drawable>& drawables) const {
  for (const auto& [handle, layer] : warp.stack()) {
    if (const auto found = std::ranges::find(pictures_, handle, &LayerPicture::layer); found != pictures_.end())
      drawables.push_back({layer, found->texture});
  }
}

Result<> WarpRenderer::draw(std::span<const Drawable> drawables, const WarpSettings& settings, const Frame& frame) {
  gl::resetState();
  frame.bind();
  const glm::vec4 background = canvasFromLinear(settings.background);
  gl::setClearColor(background);
  glClear(GL_COLOR_BUFFER_BIT);
  bool overNothing = background.a == 0;
  for (const auto& [layer, picture] : drawables)
    MW_TRY(layers_.draw(*layer, *picture, settings, frame, std::exchange(overNothing, false)));
  return {};
}

Result<> WarpRenderer::drawCanvas(const Warp& warp, glm::ivec2 size, const Fit& canvasFromStage,
                                  const Overlay& overlay) {
  const auto drawWarp = [&](const Frame& frame) {
    gatherDrawables(warp, shown_);
    const Result<> drawn = draw(shown_, warp.settings(), frame);
    shown_.clear();
    return drawn;
  };
  if (const auto& loupe = overlay.loupe) {
    const glm::ivec2 side = loupe->viewSize();
    if (!loupe_ || loupe_->size != side) loupe_.emplace(side);

    MW_TRY(drawWarp({loupe_->framebuffer.id(), side, canvasFromStage.then(loupe->viewFromCanvas())}));
  }
  MW_TRY(drawWarp({0, size, canvasFromStage}));
  if (loupe_) glBindTexture(GL_TEXTURE_2D, loupe_->texture.id());
  return overlay_.draw(overlay, size);
}

}  // namespace mw
