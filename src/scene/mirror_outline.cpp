#include "scene/mirror_outline.h"

#include <algorithm>

#include "base/check.h"
#include "math/polygon.h"
#include "math/quad.h"
#include "math/transform.h"
#include "math/triangulate.h"

namespace mw {
namespace {

constexpr int kMaxHullCorners = 16;

/// The polygon whose sides touch a shape at even angles. `reach` says how far the shape extends in a direction.
template <class Reach>
List<Vec2> circumscribe(Reach reach) {
  List<Vec2> corners;
  for (int i = 0; i < kMaxHullCorners; ++i) {
    const Vec2 a = unitVector(360.0 * i / kMaxHullCorners);
    const Vec2 b = unitVector(360.0 * (i + 1) / kMaxHullCorners);
    corners.push_back(Vec2(reach(a), reach(b)) * glm::inverse(Mat2(a, b)));
  }
  return corners;
}

List<Vec2> hullOf(std::span<const Vec2> points) {
  ConvexHull builder;
  const auto hull = builder.of(points);
  if (hull.size() <= kMaxHullCorners) return List<Vec2>(hull);
  return circumscribe([&](const Vec2& direction) {
    double reach = -kInfinity;
    for (const Vec2& point : hull) reach = std::max(reach, glm::dot(point, direction));
    return reach;
  });
}

Bounds boundsAround(std::span<const Vec2> points) {
  const Rect rect = boundsOf(points);
  return Box{{rect.low, 0}, {rect.high, 0}}.bounds();
}

}  // namespace

Result<MirrorOutline> MirrorOutline::create(const MirrorShape& shape) {
  MirrorOutline outline{.type = shape.type};
  switch (shape.type) {
    case ShapeType::Circle:
      MW_TRY(Check().positive("shape.radius", shape.radius).result());
      outline.hull = circumscribe([&](const Vec2&) { return shape.radius; });
      outline.bounds = {Vec3(0), shape.radius, scaling({shape.radius, shape.radius, 0})};
      return outline;
    case ShapeType::Rectangle: {
      MW_TRY(Check().positive("shape.width", shape.width).positive("shape.height", shape.height).result());
      const Vec2 half = 0.5 * Vec2(shape.width, shape.height);
      outline.hull.append_range(quadOf({-half, half}));
      break;
    }
    case ShapeType::Polygon: {
      Check check;
      check.atMost("the number of shape.points", shape.points.size(), kMaxPoints);
      MW_TRY(check.that(shape.points.size() >= 3, "shape.points must hold at least three points").result());
      for (const Vec2& point : shape.points) MW_TRY(Check().finite("shape.points", point).result());
      auto triangles = triangulate(shape.points);
      if (!triangles) return invalid("shape.points must not make an outline that crosses itself");
      if (triangles->empty()) return invalid("shape.points must enclose an area");
      return ofTriangles(std::move(*triangles));
    }
  }
  outline.bounds = boundsAround(outline.hull);
  return outline;
}

MirrorOutline MirrorOutline::ofTriangles(List<Vec2> corners) {
  return {ShapeType::Polygon, boundsAround(corners), hullOf(corners), std::move(corners)};
}

}  // namespace mw
