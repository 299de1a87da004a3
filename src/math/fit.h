#pragma once

#include <algorithm>

#include "math/quad.h"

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

  [[nodiscard]] Fit then(const Fit& next) const { return {scale * next.scale, next.apply(offset)}; }

  double scale = 1;
  Vec2 offset{0};
};

/// The corners of `content` as `Fit::contain` places it.
inline Quad containedQuad(const Vec2& content, const Vec2& frame) {
  const Fit fit = Fit::contain(content, frame);
  return quadOf({fit.offset, fit.apply(content)});
}

}  // namespace mw
