#include "warp/export.h"

namespace mw {

namespace {

/// Small enough to stay in a cache on its way back.
constexpr glm::ivec2 kTileSize(gl::kTileSide, 512);

}  // namespace

Result<glm::ivec2> Export::sizeFor(const Warp& warp, const ExportDesc& desc) {
  const Vec2 stage = warp.settings().stage;
  const auto stack = warp.stack();
  const bool hasBackdrop = !stack.empty() && stack.front().layer->desc.backdrop;
  return exportSize(desc, hasBackdrop ? stage / Fit::contain(stack.front().layer->pictureSize, stage).scale : stage);
}

Export::Export(const Warp& warp, const WarpRenderer& renderer, glm::ivec2 size)
    : size_(size),
      target_(glm::min(size, kTileSize)),
      grid_((size + kTileSize - 1) / kTileSize),
      settings_(warp.settings()) {
  renderer.gatherDrawables(warp, drawables_);
  layers_.reserve(drawables_.size());
  for (Drawable& drawable : drawables_) drawable.layer = &layers_.emplace_back(*drawable.layer);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Result<gl::Tile> Export::next(WarpRenderer& renderer) {
  if (done_ == tileCount()) return invalid("export has no more tiles");
  const glm::ivec2 origin = kTileSize * glm::ivec2(done_ % grid_.x, done_ / grid_.x);
  const glm::ivec2 size = glm::min(size_ - origin, kTileSize);
  const Fit fromStage = Fit::contain(settings_.stage, size_).then({1, -Vec2(origin)});
  MW_TRY(renderer.draw(drawables_, settings_, {target_.framebuffer.id(), size, fromStage, true}));

  gl::readStraight(size, pixels_);
  ++done_;
  return gl::Tile{{origin, size}, pixels_};
}

}  // namespace mw
