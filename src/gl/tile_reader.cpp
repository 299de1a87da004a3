#include "gl/tile_reader.h"

#include <GLES3/gl3.h>

namespace mw::gl {
namespace {

bool isTranslucent(std::uint32_t pixel) { return pixel >= 0x01000000 && pixel < 0xFF000000; }

std::uint32_t unpremultiplied(std::uint32_t pixel) {
  const std::uint32_t alpha = pixel >> 24U;
  std::uint32_t straight = alpha << 24U;
  for (const unsigned shift : {0U, 8U, 16U})
    straight |= std::min(((pixel >> shift & 0xFFU) * 255 + alpha / 2) / alpha, 255U) << shift;
  return straight;
}

}  // namespace

void readStraight(glm::ivec2 size, std::vector<std::uint32_t>& pixels) {
  pixels.resize(static_cast<std::size_t>(size.x) * size.y);
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  // Most runs have no translucent pixel, and this test of them is vectorised.
  constexpr std::size_t kRun = 256;
  for (std::size_t first = 0; first < pixels.size(); first += kRun) {
    const auto run = std::span(pixels).subspan(first, std::min(kRun, pixels.size() - first));
    std::uint32_t translucent = 0;
    for (const std::uint32_t pixel : run) translucent |= static_cast<std::uint32_t>(isTranslucent(pixel));
    if (translucent == 0) continue;
    for (std::uint32_t& pixel : run) {
      if (isTranslucent(pixel)) pixel = unpremultiplied(pixel);
    }
  }
}

}  // namespace mw::gl
