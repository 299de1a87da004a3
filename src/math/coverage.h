#pragma once

#include <vector>

#include "math/quad.h"

namespace mw {

/// The exact share of each pixel that a quad fills.
class QuadCoverage {
 public:
  explicit QuadCoverage(const Quad& quad);

  /// In rows. The result lasts until the next call.
  std::span<const float> of(const PixelRect& rect);

 private:
  [[nodiscard]] double shareOf(const PixelRect& rect) const;
  void fill(const PixelRect& rect, const PixelRect& whole);

  std::vector<std::vector<Vec2>> loops_;
  std::vector<float> shares_;
};

}  // namespace mw
