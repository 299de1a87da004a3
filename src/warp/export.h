#pragma once

#include "gl/tile_reader.h"
#include "image/export_size.h"
#include "warp/warp_renderer.h"

namespace mw {

/// Draws a warp at any size, tile by tile, as it was when the export began.
class Export {
 public:
  /// With one side given, the other follows the stage. With none, the backdrop's pixels or else the stage's units do.
  static Result<glm::ivec2> sizeFor(const Warp& warp, const ExportDesc& desc);

  /// The renderer's context must be current here, in `next`, and when the export goes.
  Export(const Warp& warp, const WarpRenderer& renderer, glm::ivec2 size);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  [[nodiscard]] int tileCount() const { return grid_.x * grid_.y; }
  Result<gl::Tile> next(WarpRenderer& renderer);

 private:
  glm::ivec2 size_;
  gl::ColorTarget target_;
  glm::ivec2 grid_;
  int done_ = 0;
  WarpSettings settings_;
  std::vector<Drawable> drawables_;
  std::vector<Layer> layers_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace mw
