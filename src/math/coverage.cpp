#include "math/coverage.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

/// The area of the rectangle from the origin to `size` that lies below an edge, negative if that runs to the right.
double areaBelow(const Vec2& from, const Vec2& to, const Vec2& size) {
  const Vec2 x = glm::clamp(Vec2(from.x, to.x), 0.0, size.x);
  if (x[0] == x[1]) return 0;
  const Vec2 y = from.y + (x - from.x) * ((to.y - from.y) / (to.x - from.x));
  const Vec2 within = glm::clamp(y, 0.0, size.y);
  double height = 0.5 * (within[0] + within[1]);
  if (within[0] != within[1]) {
    const Vec2 above = glm::max(y, size.y);
    height = ((within[1] - within[0]) * height + (above[1] - above[0]) * size.y) / (y[1] - y[0]);
  }
  return (x[0] - x[1]) * height;
}

}  // namespace

QuadCoverage::QuadCoverage(const Quad& quad) {
  forEachLoop(quad, [&](std::span<const Vec2> loop) { loops_.emplace_back(loop.begin(), loop.end()); });
}

std::span<const float> QuadCoverage::of(const PixelRect& rect) {
  shares_.resize(static_cast<std::size_t>(rect.size.x) * rect.size.y);
  fill(rect, rect);
  return shares_;
}

/// Summed edge by edge, as shaders/coverage.glsl does on the GPU.
double QuadCoverage::shareOf(const PixelRect& rect) const {
  const Vec2 origin = rect.origin;
  double area = 0;
  for (const auto& loop : loops_) {
    double sum = 0;
    Vec2 from = loop.back();
    for (const Vec2& to : loop) sum += areaBelow(std::exchange(from, to) - origin, to - origin, rect.size);
    area += std::abs(sum);
  }
  return area / (rect.size.x * rect.size.y);
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the rectangle, and only one that an edge crosses is split.
void QuadCoverage::fill(const PixelRect& rect, const PixelRect& whole) {
  const double share = shareOf(rect);
  const double rounded = std::rint(share);
  const bool even = std::abs(share - rounded) < 1e-8;
  if (const int axis = rect.size.x > rect.size.y ? 0 : 1; !even && rect.size[axis] > 1) {
    for (const PixelRect& half : rect.halves(axis)) fill(half, whole);
    return;
  }
  const glm::ivec2 at = rect.origin - whole.origin;
  for (int y = at.y; y < at.y + rect.size.y; ++y) {
    std::fill_n(&shares_[y * whole.size.x + at.x], rect.size.x, static_cast<float>(even ? rounded : share));
  }
}

}  // namespace mw
