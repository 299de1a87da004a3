#pragma once

#include <algorithm>

#include "math/types.h"

namespace mw {

/// An even scale and an offset.
struct Fit {
  /// Makes `content` as large as fits into `frame`, and centres it.
  static Fit contain(const Vec2& content, const Vec2& frame) {
    const double scale = std::min(frame.x / content.x, frame.y / content.y);
    return {scale, 0.5 * (frame - scale * content)};
  }

  [[nodiscard]] Vec2 apply(const Vec2& point) const { return scale * point + offset; }
  [[nodiscard]] Vec2 undo(const Vec2& point) const { return (point - offset) / scale; }

  double scale = 1;
  Vec2 offset{0};
};

}  // namespace mw
