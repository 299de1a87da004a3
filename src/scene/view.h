#pragma once

#include <span>

#include "base/list.h"
#include "math/bounds.h"
#include "math/camera.h"

namespace mw {

/// The camera, or its image in one or more mirrors. Every kind of camera comes down to this one form.
struct View {
  static View of(const Camera& camera);

  [[nodiscard]] View reflectedIn(const Plane& mirror) const;

  [[nodiscard]] bool isPerspective() const { return eye.w != 0; }
  [[nodiscard]] bool seesFrontOf(const Plane& plane) const { return glm::dot(plane, eye) > 0; }
  [[nodiscard]] Vec2 project(const Vec3& point) const { return transformPoint(screenFromWorld, point); }
  [[nodiscard]] Plane nearPlane() const { return normalized(row(screenFromWorld, 3) + row(screenFromWorld, 2)); }
  [[nodiscard]] Plane farPlane() const { return normalized(row(screenFromWorld, 3) - row(screenFromWorld, 2)); }

  /// On the canvas. It is endless if the bounds reach behind the eye.
  [[nodiscard]] Rect rectAround(const Bounds& bounds) const;

  /// The width of a pixel in the world at each point, as the value of a plane.
  [[nodiscard]] Plane pixelSize() const;

  /// Appends the planes that enclose what shows inside a counter-clockwise convex polygon on the screen.
  void appendPlanesAround(std::span<const Vec2> polygon, List<Plane>& planes) const;

  Mat4 screenFromWorld;  ///< To canvas pixels with y up, and forward depth.
  Vec4 eye;              ///< As `Camera::eye`.
  Plane ahead;           ///< A point's distance from it is how far ahead the point is.
  bool mirrored;         ///< Front faces show clockwise.
};

}  // namespace mw
