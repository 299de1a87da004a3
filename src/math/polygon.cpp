#include "math/polygon.h"

#include <algorithm>

namespace mw {

double signedArea(std::span<const Vec2> polygon) {
  double twice = 0;
  for (std::size_t i = 2; i < polygon.size(); ++i) twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
  return twice / 2;
}

Rect boundsOf(std::span<const Vec2> points) {
  Rect bounds;
  for (const Vec2& point : points) bounds.include(point);
  return bounds;
}

bool contains(std::span<const Vec2> polygon, const Vec2& point) {
  bool inside = false;
  Vec2 a = polygon.back();
  for (const Vec2& b : polygon) {
    if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

double distanceToOutline(std::span<const Vec2> polygon, const Vec2& point) {
  double nearest = kInfinity;
  Vec2 a = polygon.back();
  for (const Vec2& b : polygon) {
    const double along = a == b ? 0 : std::clamp(glm::dot(point - a, b - a) / glm::dot(b - a, b - a), 0.0, 1.0);
    nearest = std::min(nearest, glm::length(point - a - along * (b - a)));
    a = b;
  }
  return nearest;
}

std::span<const Vec2> ConvexHull::of(std::span<const Vec2> points) {
  order_.clear();
  hull_.clear();
  if (points.empty()) return hull_;
  for (const Vec2& point : points) order_.push_back({point.x, point.y, 0});
  sortRanked(order_);

  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull_.size();
    for (const Ranked& ranked : order_) {
      const Vec2 point(ranked.major, ranked.minor);
      while (hull_.size() >= start + 2 && cross(hull_.back() - hull_[hull_.size() - 2], point - hull_.back()) <= 0) {
        hull_.pop_back();
      }
      hull_.push_back(point);
    }
    hull_.pop_back();  // It starts the other half.
    std::ranges::reverse(order_);
  }
  return hull_;
}

std::span<const Vec3> PolygonClipper::clip(std::span<const Vec3> polygon, std::span<const Plane> planes) {
  for (const Plane& plane : planes) {
    if (std::ranges::all_of(polygon, [&](const Vec3& point) { return signedDistance(plane, point) >= 0; })) continue;
    next_.clear();
    Vec3 a = polygon.back();
    double fromA = signedDistance(plane, a);
    for (const Vec3& b : polygon) {
      const double fromB = signedDistance(plane, b);
      if (fromA * fromB < 0) next_.push_back(a + (b - a) * (fromA / (fromA - fromB)));
      if (fromB >= 0) next_.push_back(b);
      a = b;
      fromA = fromB;
    }
    std::swap(kept_, next_);
    polygon = kept_;
  }
  return polygon.size() < 3 ? std::span<const Vec3>() : polygon;
}

}  // namespace mw
