#include "math/coverage.h"

#include <algorithm>
#include <cmath>

namespace mw {

QuadCoverage::QuadCoverage(const Quad& quad) {
  forEachLoop(quad, [&](std::span<const Vec2> loop) {
    loops_.emplace_back();
    for (const Vec2& corner : loop) loops_.back().emplace_back(corner, 0);
  });
}

std::span<const float> QuadCoverage::of(const PixelRect& rect) {
  shares_.resize(static_cast<std::size_t>(rect.size.x) * rect.size.y);
  fill(rect, rect);
  return shares_;
}

/// Clipping a concave loop leaves edges that run there and back, and these add no area.
double QuadCoverage::shareOf(const PixelRect& rect) {
  const Vec2 low = rect.origin;
  const Vec2 high = rect.origin + rect.size;
  const std::array<Plane, 4> sides{{{1, 0, 0, -low.x}, {0, 1, 0, -low.y}, {-1, 0, 0, high.x}, {0, -1, 0, high.y}}};
  double area = 0;
  for (const auto& loop : loops_) {
    const auto clipped = clipper_.clip(loop, sides);
    double twice = 0;
    for (std::size_t i = 2; i < clipped.size(); ++i)
      twice += cross(Vec2(clipped[i - 1] - clipped[0]), Vec2(clipped[i] - clipped[0]));
    area += std::abs(twice) / 2;
  }
  return area / (rect.size.x * rect.size.y);
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the rectangle, and only one that an edge crosses is split.
void QuadCoverage::fill(const PixelRect& rect, const PixelRect& whole) {
  const double share = shareOf(rect);
  const bool even = std::abs(share - std::round(share)) < 1e-8;
  if (const int axis = rect.size.x > rect.size.y ? 0 : 1; !even && rect.size[axis] > 1) {
    for (const PixelRect& half : rect.halves(axis)) fill(half, whole);
    return;
  }
  const glm::ivec2 at = rect.origin - whole.origin;
  for (int y = at.y; y < at.y + rect.size.y; ++y) {
    std::fill_n(&shares_[y * whole.size.x + at.x], rect.size.x, static_cast<float>(even ? std::round(share) : share));
  }
}

}  // namespace mw
