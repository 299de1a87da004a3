#include "backdrop/subject.h"

#include "math/polygon.h"

namespace mw {
namespace {

/// In distances to the rectangle. It leaves room for a finger between a tiny subject and its handle.
constexpr double kLeastRing = 0.05;

}  // namespace

Mat4 Subject::worldFromLocal() const {
  const int up = std::to_underlying(view->normal());
  Vec3 base = box.centre();
  base[up] = box.low[up];
  return translation(view->worldFromPlane() * Vec3(stance.position, 0)) * viewRotation(view->normal(), -stance.turn) *
         scaling(Vec3(stance.scale)) * translation(-base);
}

double Subject::ringRadius() const {
  const Vec2 footprint(box.size() * view->worldFromPlane());
  return std::max(0.55 * stance.scale * glm::length(footprint), kLeastRing * view->distance());
}

std::optional<Vec2> Subject::knob() const {
  const Vec2 turned = unitVector(stance.turn);
  return view->toPhoto(stance.position + ringRadius() * Vec2(turned.y, turned.x));
}

bool Subject::showsAt(const Vec2& inPhoto) const {
  const auto onPlane = view->toPlane(inPhoto);
  if (onPlane && glm::distance(*onPlane, stance.position) <= ringRadius()) return true;

  const Mat4 placed = worldFromLocal();
  std::vector<Vec2> corners;
  for (int i = 0; i < 8; ++i) {
    const Vec3 corner = box.low + box.size() * Vec3(glm::ivec3(i, i / 2, i / 4) % 2);
    if (const auto seen = view->project(transformPoint(placed, corner))) corners.push_back(*seen);
  }
  ConvexHull hull;
  return corners.size() >= 3 && contains(hull.of(corners), inPhoto);
}

}  // namespace mw
