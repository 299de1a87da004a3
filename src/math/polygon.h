#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"
#include "base/ranking.h"
#include "math/plane.h"

namespace mw {

/// Positive for a polygon that runs counter-clockwise, with y up.
double signedArea(std::span<const Vec2> polygon);

Rect boundsOf(std::span<const Vec2> points);

/// By the even-odd rule, so both lobes of a crossed outline count.
bool contains(std::span<const Vec2> polygon, const Vec2& point);

double distanceToOutline(std::span<const Vec2> polygon, const Vec2& point);

/// Counter-clockwise, without points along its edges. Andrew's monotone chain.
class ConvexHull {
 public:
  /// The result lasts until the next call, which reuses its memory.
  std::span<const Vec2> of(std::span<const Vec2> points);

 private:
  List<Ranked> order_;
  List<Vec2> hull_;
};

/// Cuts convex polygons down to what is in front of some planes. Sutherland and Hodgman.
class PolygonClipper {
 public:
  /// The result lasts until the next call, which reuses its memory.
  std::span<const Vec3> clip(std::span<const Vec3> polygon, std::span<const Plane> planes);

 private:
  List<Vec3> kept_;
  List<Vec3> next_;
};

}  // namespace mw
