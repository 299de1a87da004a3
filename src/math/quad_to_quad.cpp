#include "math/quad_to_quad.h"

#include <cmath>

namespace mw {

[[gnu::flatten]] void QuadToQuad::mapAll(std::span<Vec2> points) const {
  // A copy cannot overlap the points, so it stays in registers.
  const QuadToQuad map = *this;
  for (Vec2& point : points) point = map(point).value_or(Vec2(NAN));
}

}  // namespace mw
