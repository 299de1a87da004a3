#include "warp/quad_plan.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "image/image.h"
#include "math/polygon.h"

namespace mw {
namespace {

/// For the rasteriser's rounding.
constexpr double kRimSlackPixels = 0.125;
constexpr double kLongestMitrePixels = 64;
/// A level that is stretched this little blurs 3% more than a blend with the finer one would.
constexpr double kLeastTexelsPerTap = 0.92;

/// The lengths of the axes of the ellipse into which `m` takes the unit circle, longer first.
Vec2 singularValues(const Mat2& m) {
  const double turning = glm::length(Vec2(m[0].x + m[1].y, m[0].y - m[1].x));
  const double flipping = glm::length(Vec2(m[0].x - m[1].y, m[0].y + m[1].x));
  return 0.5 * Vec2(turning + flipping, std::abs(turning - flipping));
}

bool isWhole(const Vec2& point) { return glm::distance(point, glm::floor(point + 0.5)) < 1e-8; }

/// How far a pixel's centre may be from an edge that touches the pixel.
double rimWidthOf(const Vec2& direction) {
  return 0.5 * (std::abs(direction.x) + std::abs(direction.y)) + kRimSlackPixels;
}

/// The step from each corner of a convex quad that moves both of its edges inward by their rims.
Quad inwardMitres(const Quad& quad) {
  Quad mitres{};
  for (int i = 0; i < 4; ++i) {
    const Vec2 next = glm::normalize(quad[(i + 1) % 4] - quad[i]);
    const Vec2 previous = glm::normalize(quad[(i + 3) % 4] - quad[i]);
    mitres[i] = (next * rimWidthOf(previous) + previous * rimWidthOf(next)) / std::abs(cross(next, previous));
  }
  return mitres;
}

Vec4 cutToWidth(const Vec2& a, const Vec2& b, double width) {
  if (a.x == b.x) return Vec4(0);
  const auto at = [&](double x) {
    x = std::clamp(x, 0.0, width);
    return Vec2(x, a.y + (b.y - a.y) * std::clamp((x - a.x) / (b.x - a.x), 0.0, 1.0));
  };
  return {at(a.x), at(b.x)};
}

}  // namespace

void Footprints::include(const Mat2& steps) {
  constexpr double kEndless = 1e9;
  Vec2 axes = singularValues(steps);
  if (!(axes.x < kEndless)) axes = {kEndless, 1};
  lengths_.include({axes.x, axes.x});
  taps_ = std::max(taps_, axes.x / std::max(axes.y, 1.0));
}

Sampling Footprints::sampling() const {
  if (lengths_.high <= kPixelsPerTap) return {};
  const int levels = std::bit_width(static_cast<unsigned>(lengths_.high)) + 1;
  if (taps_ > kPixelsPerTap)
    return {levels, static_cast<int>(std::min<double>(std::ceil(taps_), kFinestSampling.anisotropy))};
  const double texel = std::bit_floor(static_cast<unsigned>(lengths_.low / kLeastTexelsPerTap));
  return {.levels = levels, .oneLevel = lengths_.high <= kPixelsPerTap * texel};
}

Sampling chooseSampling(const QuadMap& onTarget, const QuadMap& inPicture) {
  if (onTarget.shape() != QuadShape::Convex) return kFinestSampling;
  Footprints footprints;
  bool onTexels = true;
  for (int i = 0; i < 4; ++i) {
    const Vec2 uv = quadOf(kUnitSquare)[i];
    const Mat2 steps = inPicture.jacobian(uv) * glm::inverse(onTarget.jacobian(uv));
    footprints.include(steps);
    onTexels &= singularValues(steps).y > 0.5 && isWhole(steps[0]) && isWhole(steps[1]) &&
                isWhole(inPicture.corners()[i] - steps * onTarget.corners()[i]);
  }
  Sampling sampling = footprints.sampling();
  sampling.nearest = onTexels && !sampling.mipmapped();
  return sampling;
}

QuadCover coverOf(const QuadMap& map, const Vec2& targetSize) {
  const Quad& quad = map.corners();
  const Rect bounds = boundsOf(quad);
  const auto onTarget = [&](const Vec2& point) { return glm::clamp(point, Vec2(0), targetSize); };
  const QuadCover allRim{quadOf({onTarget(glm::floor(bounds.low)), onTarget(glm::ceil(bounds.high))}), std::nullopt};
  // Far outside the target, floats would place the rim too coarsely.
  if (map.shape() != QuadShape::Convex || glm::length(bounds.size()) > 1e5) return allRim;

  const Quad mitres = inwardMitres(quad);
  Quad inner{};
  Quad outer{};
  for (int i = 0; i < 4; ++i) {
    inner[i] = quad[i] + mitres[i];
    outer[i] = quad[i] - mitres[i];
  }
  for (int i = 0; i < 4; ++i) {
    const int next = (i + 1) % 4;
    const bool edgeSurvives = glm::dot(inner[next] - inner[i], quad[next] - quad[i]) > 0;
    if (!edgeSurvives || glm::length(mitres[i]) > kLongestMitrePixels) return allRim;
  }
  return {outer, inner};
}

std::array<Vec4, 6> edgesOf(const QuadMap& map, const Vec2& targetSize) {
  std::array<Vec4, 6> edges{};
  std::size_t count = 0;
  forEachLoop(map.corners(), [&](std::span<const Vec2> loop) {
    const bool counterClockwise = signedArea(loop) > 0;
    Vec2 a = loop.back();
    for (const Vec2& b : loop) {
      edges[count++] = counterClockwise ? cutToWidth(a, b, targetSize.x) : cutToWidth(b, a, targetSize.x);
      a = b;
    }
  });
  return edges;
}

}  // namespace mw
