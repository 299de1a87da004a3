#include "math/quad_to_quad.h"

#include <cmath>

namespace mw {

void QuadToQuad::mapAll(std::span<Vec2> points) const {
  if (!homography) {
    for (Vec2& point : points) point = (*this)(point).value_or(Vec2(NAN));
    return;
  }
  // Copies cannot overlap the points, so they stay in registers.
  const Mat3 h = *homography;
  const Vec2 origin = from.corners()[0];
  const Vec2 newOrigin = to.corners()[0];
  for (Vec2& point : points) point = project(h, origin, newOrigin, point);
}

}  // namespace mw
