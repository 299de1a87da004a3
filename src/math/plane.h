#pragma once

#include <optional>

#include "math/types.h"

namespace mw {

/// (a, b, c, d) of ax + by + cz + d = 0. The front is where that sum is positive.
using Plane = Vec4;

inline double signedDistance(const Plane& plane, const Vec3& point) { return glm::dot(Vec3(plane), point) + plane.w; }

inline Plane planeThrough(const Vec3& point, const Vec3& unitNormal) {
  return {unitNormal, -glm::dot(unitNormal, point)};
}

/// Scales to a unit normal. The plane at infinity, which has none, is left as it is.
Plane normalized(const Plane& plane);

/// `plane` must be normalized.
Mat4 reflection(const Plane& plane);

/// Moves the near plane of any forward-depth projection onto `plane`, which is given in the space that the projection
/// takes. The far plane tilts as little as keeps the old volume. None if all of that volume is behind the plane.
/// Lengyel, "Oblique View Frustum Depth Projection and Clipping", 2005.
std::optional<Mat4> obliqueProjection(const Mat4& clipFromSpace, const Plane& plane);

}  // namespace mw
