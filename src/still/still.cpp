#include "still/still.h"

namespace mw {

Result<gl::Tile> Still::draw(int tile, const Scene& scene, SceneRenderer& renderer,
                             std::vector<std::uint32_t>& pixels) const {
  if (tile < 0 || tile >= tileCount()) return invalid("tile must be one of the still's");
  const glm::ivec2 size = (size_ - 1) / grid_ + 1;
  const glm::ivec2 origin = glm::min(size * glm::ivec2(tile % grid_.x, tile / grid_.x), size_ - size);
  const PixelRect window{{origin.x, size_.y - origin.y - size.y}, size};
  Backdrop* backdrop = scene.backdrop();
  MW_TRY(backdrop ? backdrop->renderTile(renderer, size_, window) : renderer.renderTile(scene, size_, window));

  gl::readStraight(size, pixels);
  // GL's rows run upward.
  const auto row = [&](int y) { return std::span(pixels).subspan(static_cast<std::size_t>(y) * size.x, size.x); };
  for (int y = 0; y < size.y / 2; ++y) std::ranges::swap_ranges(row(y), row(size.y - 1 - y));
  return gl::Tile{{origin, size}, pixels};
}

}  // namespace mw
