#include "backdrop/photo_view.h"

namespace mw {
namespace {

/// In distances to the rectangle.
constexpr double kFarthest = 30;

}  // namespace

PhotoView::PhotoView(const PhotoCamera& found, PhotoPlane plane)
    : found_(found),
      normal_(plane == PhotoPlane::Floor ? Axis::Y : Axis::Z),
      worldFromPlane_(plane == PhotoPlane::Floor ? Mat3(1, 0, 0, 0, 0, 1, 0, 1, 0) : Mat3(1, 0, 0, 0, -1, 0, 0, 0, 1)) {
  const Mat3 photoFromView(Vec3(found.focalLength, 0, 0), Vec3(0, -found.focalLength, 0),
                           -Vec3(found.principalPoint, 1));
  photoFromSight_ = photoFromView * glm::transpose(Mat3(found.worldFromView));
  planeFromPhoto_ =
      glm::inverse(photoFromSight_ * Mat3(worldFromPlane_[0], worldFromPlane_[1], -found.camera.position));
}

std::optional<Vec2> PhotoView::project(const Vec3& inWorld) const {
  const Vec3 seen = photoFromSight_ * (inWorld - found_.camera.position);
  if (seen.z < found_.camera.near) return std::nullopt;
  return Vec2(seen) / seen.z;
}

std::optional<Vec2> PhotoView::toPhoto(const Vec2& onPlane) const {
  return project(worldFromPlane_ * Vec3(onPlane, 0));
}

std::optional<Vec2> PhotoView::toPlane(const Vec2& inPhoto) const {
  const Vec3 met = planeFromPhoto_ * Vec3(inPhoto, 1);
  if (met.z * kFarthest * distance() > 1) return Vec2(met) / met.z;
  return std::nullopt;
}

}  // namespace mw
