#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "math/types.h"

namespace mw::gl {

/// Every WebGL2 can draw this much, and it is little enough to keep a page responsive.
inline constexpr int kTileSide = 2048;

struct Tile {
  PixelRect rect;
  std::span<const std::uint32_t> pixels;  ///< With straight alpha. They last until the next tile.
};

/// Reads the bound framebuffer's first pixels with straight alpha, and binds the canvas again.
void readStraight(glm::ivec2 size, std::vector<std::uint32_t>& pixels);

}  // namespace mw::gl
