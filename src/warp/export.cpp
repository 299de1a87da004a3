#include "warp/export.h"

#include "base/check.h"
#include "image/image.h"

namespace mw {
namespace {

/// Every WebGL2 can draw this much, and it is little enough to keep a page responsive.
constexpr int kTileSide = 2048;

std::uint32_t unpremultiplied(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24U;
  if (alpha == 0 || alpha == 0xFF) return pixel;
  std::uint32_t straight = alpha << 24U;
  for (const unsigned shift : {0U, 8U, 16U})
    straight |= std::min(((pixel >> shift & 0xFFU) * 255 + alpha / 2) / alpha, 255U) << shift;
  return straight;
}

}  // namespace

Result<glm::ivec2> Export::sizeFor(const Warp& warp, const ExportDesc& desc) {
  MW_TRY(Check().positive("width", desc.width.value_or(1)).positive("height", desc.height.value_or(1)).result());
  const Vec2 stage = warp.settings().stage;
  double scale = 1;
  if (const auto stack = warp.stack(); !stack.empty() && stack.front().layer->desc.backdrop) {
    scale = 1 / Fit::contain(stack.front().layer->pictureSize, stage).scale;
  }
  if (desc.height) scale = *desc.height / stage.y;
  if (desc.width) scale = *desc.width / stage.x;
  const glm::ivec2 scaled = glm::clamp(glm::round(scale * stage), 1.0, 1e9);
  const glm::ivec2 size(scaled.x, desc.height.value_or(scaled.y));
  return Image::checkSize(size, "the export").transform([&] { return size; });
}

Export::Export(const Warp& warp, const WarpRenderer& renderer, glm::ivec2 size)
    : size_(size),
      target_(glm::min(size, kTileSide)),
      grid_((size + kTileSide - 1) / kTileSide),
      settings_(warp.settings()),
      drawables_(renderer.drawablesOf(warp)) {
  layers_.reserve(drawables_.size());
  for (Drawable& drawable : drawables_) drawable.layer = &layers_.emplace_back(*drawable.layer);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Result<Export::Tile> Export::next(WarpRenderer& renderer) {
  if (done_ == tileCount()) return invalid("export has no more tiles");
  const glm::ivec2 origin = kTileSide * glm::ivec2(done_ % grid_.x, done_ / grid_.x);
  const glm::ivec2 size = glm::min(size_ - origin, kTileSide);
  const Fit fromStage = Fit::contain(settings_.stage, size_).then({1, -Vec2(origin)});
  MW_TRY(renderer.draw(drawables_, settings_, {target_.framebuffer.id(), size, fromStage, true}));

  pixels_.resize(static_cast<std::size_t>(size.x) * size.y);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels_.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  for (std::uint32_t& pixel : pixels_) pixel = unpremultiplied(pixel);
  ++done_;
  return Tile{{origin, size}, pixels_};
}

}  // namespace mw
