#include "math/camera.h"

#include "base/check.h"

namespace mw {
namespace {

Result<Mat4> projectionOf(const CameraDesc& desc, double viewportAspect) {
  const double aspect = desc.aspect.value_or(viewportAspect);
  const bool perspective = desc.type == CameraType::Perspective;
  MW_TRY(Check()
             .that(desc.fov > 0 && desc.fov < 180, "fov must be between 0 and 180 degrees")
             .positive("height", desc.height)
             .positive("aspect", aspect)
             .finite("shift", desc.shift)
             .that(perspective || desc.far != kInfinity, "far must be finite for an orthographic camera")
             .result());

  double height = desc.height;
  if (perspective) {
    const Vec2 edge = unitVector(desc.fov / 2);
    height = 2 * desc.near * edge.y / edge.x / (desc.fovAxis == FovAxis::Horizontal ? aspect : 1);
  }
  const Vec2 size(height * aspect, height);
  const Vec2 low = (-0.5 - desc.shift) * size;
  const Vec2 high = (0.5 - desc.shift) * size;
  const ViewVolume volume{low.x, high.x, low.y, high.y, desc.near, desc.far, desc.forward, desc.reversedDepth};
  return perspective ? frustum(volume) : orthographic(volume);
}

}  // namespace

Result<Camera> Camera::create(const CameraDesc& desc, const Vec2& viewport) {
  MW_TRY(Check().positive("size", viewport.x).positive("size", viewport.y).result());
  // The fields are checked also while a matrix stands in for them, so that going back to them cannot fail.
  auto view = lookAt(desc.position, desc.target, desc.up, desc.forward);
  MW_TRY(view);
  auto projection = projectionOf(desc, viewport.x / viewport.y);
  MW_TRY(projection);

  Camera camera;
  camera.viewport_ = viewport;
  camera.viewFromWorld_ = desc.view.value_or(*view);
  camera.clipFromView_ = desc.projection.value_or(*projection);
  auto worldFromView = inverse(camera.viewFromWorld_, "view");
  MW_TRY(worldFromView);
  auto viewFromClip = inverse(camera.clipFromView_, "projection");
  MW_TRY(viewFromClip);
  MW_TRY(Check()
             .that(glm::length(Vec3(row(camera.viewFromWorld_, 3))) < 1e-6,
                   "view must be affine and column-major: elements 3, 7 and 11 must be 0")
             .result());
  camera.worldFromView_ = *worldFromView;
  camera.viewFromClip_ = *viewFromClip;
  // A frustum shows by itself which of its ends is near the eye. A box does not.
  camera.reversedDepth_ = camera.isPerspective() ? camera.viewFromClip_[2].w > 0 : desc.reversedDepth;
  return camera;
}

Vec4 Camera::eye() const {
  const Vec4 eye = worldFromView_ * (viewFromClip_ * Vec4(0, 0, reversedDepth_ ? 1 : -1, 0));
  return isPerspective() ? eye / eye.w : Vec4(glm::normalize(Vec3(eye)), 0);
}

std::optional<Vec3> Camera::project(const Vec3& point) const {
  const Vec4 clip = clipFromView_ * (viewFromWorld_ * Vec4(point, 1));
  if (clip.w <= 0) return std::nullopt;
  const Vec3 cube = Vec3(clip) / clip.w;
  return Vec3(0.5 * Vec2(1 + cube.x, 1 - cube.y) * viewport_, cube.z);
}

Vec4 Camera::viewFromViewport(const Vec3& point) const {
  const Vec2 across = 2.0 * Vec2(point) / viewport_;
  return viewFromClip_ * Vec4(across.x - 1, 1 - across.y, point.z, 1);
}

std::optional<Vec3> Camera::unproject(const Vec3& point) const {
  const Vec4 inView = viewFromViewport(point);
  if (inView.w * kLargestNumber <= glm::length(Vec3(inView))) return std::nullopt;
  return transformPoint(worldFromView_, Vec3(inView) / inView.w);
}

Ray Camera::ray(const Vec2& point) const {
  const Vec4 start = viewFromViewport({point, reversedDepth_ ? 1 : -1});
  const Vec4 further = viewFromViewport({point, 0});
  // The difference is taken in view space, where a camera far from the origin loses no digits.
  const Vec3 heading = Vec3(further) / further.w - Vec3(start) / start.w;
  return {transformPoint(worldFromView_, Vec3(start) / start.w), glm::normalize(Mat3(worldFromView_) * heading)};
}

CameraSteps stepsOf(const Camera& camera) {
  const Mat4& projection = camera.clipFromView();
  CameraSteps steps{.translate = translation(-Vec3(camera.worldFromView()[3])),
                    .rotate = Mat3(camera.viewFromWorld()),
                    .scale = projection,
                    .divide = Mat4(1)};
  if (!camera.isPerspective()) return steps;

  // Rows x, y and w already shape a pyramid. The far plane, or without one the near plane, sets its length.
  const double farSide = camera.hasReversedDepth() ? -1 : 1;
  const Mat4 viewFromClip = glm::inverse(projection);
  const double perFar = (viewFromClip * Vec4(0, 0, farSide, 1)).w;
  const double perNear = (viewFromClip * Vec4(0, 0, -farSide, 1)).w;
  const double perLength = perFar > 1e-12 * perNear ? perFar : perNear;
  steps.scale *= perLength;
  setRow(steps.scale, 2, row(steps.scale, 3) * (projection[2].w < 0 ? -1.0 : 1.0));
  setRow(steps.scale, 3, {0, 0, 0, 1});
  steps.divide = projection * glm::inverse(steps.scale);
  return steps;
}

}  // namespace mw
