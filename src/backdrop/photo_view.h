#pragma once

#include "math/photo_camera.h"

namespace mw {

/// How a photo shows the world, and the plane of its rectangle. A point on that plane counts from the rectangle's
/// middle toward its right and its bottom edge, on a floor and a wall alike.
class PhotoView {
 public:
  PhotoView(const PhotoCamera& found, PhotoPlane plane);

  [[nodiscard]] const PhotoCamera& found() const { return found_; }
  [[nodiscard]] Axis normal() const { return normal_; }
  /// From the camera to the rectangle's middle.
  [[nodiscard]] double distance() const { return glm::length(found_.camera.position); }
  /// The third coordinate is the height over the plane.
  [[nodiscard]] const Mat3& worldFromPlane() const { return worldFromPlane_; }
  /// Gives 1 over the depth as w, which is negative past the horizon.
  [[nodiscard]] const Mat3& planeFromPhoto() const { return planeFromPhoto_; }

  /// None for a point that is nearer than the camera draws.
  [[nodiscard]] std::optional<Vec2> project(const Vec3& inWorld) const;
  [[nodiscard]] std::optional<Vec2> toPhoto(const Vec2& onPlane) const;
  /// None so near the horizon that a thing would be lost there.
  [[nodiscard]] std::optional<Vec2> toPlane(const Vec2& inPhoto) const;

 private:
  PhotoCamera found_;
  Axis normal_;
  Mat3 worldFromPlane_;
  Mat3 photoFromSight_{};
  Mat3 planeFromPhoto_{};
};

}  // namespace mw
