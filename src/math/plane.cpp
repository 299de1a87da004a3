#include "math/plane.h"

namespace mw {

Plane normalized(const Plane& plane) {
  const double length = glm::length(Vec3(plane));
  return length > 0 ? plane / length : plane;
}

Mat4 reflection(const Plane& plane) { return Mat4(1) - 2.0 * glm::outerProduct(Vec4(Vec3(plane), 0), plane); }

std::optional<Mat4> obliqueProjection(const Mat4& clipFromSpace, const Plane& plane) {
  // The corner is found in clip space, because the usual shortcut in view space holds for a perspective camera only.
  const Plane inClip = plane * glm::inverse(clipFromSpace);
  const double atFarthestCorner = glm::dot(glm::abs(Vec3(inClip)), Vec3(1)) + inClip.w;
  if (atFarthestCorner <= 0) return std::nullopt;

  Mat4 oblique = clipFromSpace;
  setRow(oblique, 2, plane * (2 / atFarthestCorner) - row(clipFromSpace, 3));
  return oblique;
}

}  // namespace mw
