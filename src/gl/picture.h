#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "base/result.h"

namespace mw::gl {

/// sRGB pixels with straight alpha, in wasm memory or in the browser.
struct Picture {
  /// Copies a part of it to the start of the bound texture.
  [[nodiscard]] Result<> upload(glm::ivec2 origin, glm::ivec2 count) const;

  glm::ivec2 size{0};
  double density = 1;   ///< Its pixels to one source pixel, for a drawing that was rasterised finer than its own size.
  bool opaque = false;  ///< Known to be.
  const std::uint8_t* pixels = nullptr;
  int lentImage = 0;  ///< Where there are no pixels: an index into `lentImages` of browser.js.
};

}  // namespace mw::gl
