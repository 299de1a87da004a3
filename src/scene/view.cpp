#include "scene/view.h"

namespace mw {

View View::of(const Camera& camera) {
  const Mat4 clipFromView = camera.hasReversedDepth() ? reverseDepth(camera.clipFromView()) : camera.clipFromView();
  const Vec2 half = 0.5 * camera.viewport();
  const Mat4 screenFromWorld = translation({half, 0}) * scaling({half, 1}) * clipFromView * camera.viewFromWorld();
  // The clip cube is left-handed, so a camera that does not mirror the picture has a negative determinant.
  const bool mirrored = glm::determinant(clipFromView) * glm::determinant(Mat3(camera.viewFromWorld())) > 0;
  return {screenFromWorld, camera.eye(), normalized(row(screenFromWorld, camera.isPerspective() ? 3 : 2)), mirrored};
}

View View::reflectedIn(const Plane& mirror) const {
  const Mat4 flip = reflection(mirror);
  return {screenFromWorld * flip, flip * eye, ahead * flip, !mirrored};
}

Rect View::rectAround(const Bounds& bounds) const {
  const auto reachFrom = [&](const Vec4& form) {
    return bounds.distancesFrom(Plane(Vec3(normalized(form)), 0)).size() * 0.5 * glm::length(Vec3(form));
  };
  const Vec4 w = row(screenFromWorld, 3);
  const double leastW = signedDistance(w, bounds.centre) - reachFrom(w);
  if (leastW <= 0) return kWholePlane;
  const Vec2 centre = project(bounds.centre);
  Vec2 reach;
  for (int i = 0; i < 2; ++i) reach[i] = reachFrom(row(screenFromWorld, i) - centre[i] * w) / leastW;
  return {centre - reach, centre + reach};
}

Plane View::pixelSize() const {
  const double pixelsPerUnitAtW = glm::length(glm::cross(Vec3(row(screenFromWorld, 1)), Vec3(ahead)));
  return row(screenFromWorld, 3) / pixelsPerUnitAtW;
}

void View::appendPlanesAround(std::span<const Vec2> polygon, List<Plane>& planes) const {
  // The direction of a shorter edge is mostly rounding. Leaving it out only encloses more.
  constexpr double kShortestEdgePixels = 1e-4;
  Vec2 a = polygon.back();
  for (const Vec2& b : polygon) {
    const Vec2 inward(a.y - b.y, b.x - a.x);
    if (glm::length(inward) > kShortestEdgePixels) {
      planes.push_back(normalized(Vec4(inward, 0, -glm::dot(inward, a)) * screenFromWorld));
    }
    a = b;
  }
}

}  // namespace mw
