#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"
#include "base/result.h"
#include "math/bounds.h"

namespace mw {

enum class ShapeType : std::uint8_t { Circle, Rectangle, Polygon };

struct MirrorShape {
  ShapeType type = ShapeType::Circle;
  double radius = 1;
  double width = 1;
  double height = 1;
  std::span<const Vec2> points;
};

/// A mirror's shape in its own XY plane.
struct MirrorOutline {
  static constexpr int kMaxPoints = 10'000;

  static Result<MirrorOutline> create(const MirrorShape& shape);
  /// Three corners for each. There must be at least one.
  static MirrorOutline ofTriangles(List<Vec2> corners);

  ShapeType type;
  Bounds bounds;
  List<Vec2> hull;       ///< A few corners that enclose the shape, for culling. A rectangle's are its own.
  List<Vec2> triangles;  ///< A polygon's. A circle is divided in each frame, as finely as its size needs.
};

}  // namespace mw
