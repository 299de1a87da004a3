#include "math/projection.h"

#include "base/check.h"

namespace mw {
namespace {

Result<> validate(const ViewVolume& volume) {
  return Check()
      .finite("near", volume.near)
      .finite("far", volume.far)
      .that(volume.near < volume.far, "near must be less than far")
      .finite("left", volume.left)
      .finite("right", volume.right)
      .finite("bottom", volume.bottom)
      .finite("top", volume.top)
      .that(volume.left != volume.right, "left must differ from right")
      .that(volume.bottom != volume.top, "bottom must differ from top")
      .result();
}

}  // namespace

Result<Mat4> boxTranslation(const ViewVolume& box) {
  MW_TRY(validate(box));
  return translation(-0.5 *
                     Vec3(box.left + box.right, box.bottom + box.top, signOf(box.forward) * (box.near + box.far)));
}

Result<Mat4> boxScale(const ViewVolume& box) {
  MW_TRY(validate(box));
  const Mat4 scale =
      scaling(2.0 / Vec3(box.right - box.left, box.top - box.bottom, signOf(box.forward) * (box.far - box.near)));
  return box.reversedDepth ? reverseDepth(scale) : scale;
}

Result<Mat4> orthographic(const ViewVolume& box) {
  return boxScale(box).transform([&](const Mat4& scale) { return scale * *boxTranslation(box); });
}

Result<Mat4> perspectiveDivide(const ViewVolume& volume) {
  MW_TRY(Check().positive("near", volume.near).result());
  MW_TRY(validate(volume));
  const double ahead = signOf(volume.forward);
  Mat4 m(volume.near);
  setRow(m, 2, {0, 0, volume.near + volume.far, -ahead * volume.near * volume.far});
  setRow(m, 3, {0, 0, ahead, 0});
  return m;
}

Result<Mat4> frustum(const ViewVolume& volume) {
  const bool infinite = volume.far == kInfinity;
  ViewVolume bounded = volume;
  if (infinite) bounded.far = 2 * volume.near;  // Only the depth row depends on it.
  auto divide = perspectiveDivide(bounded);
  MW_TRY(divide);

  Mat4 m = *orthographic(bounded) * *divide;
  if (infinite)
    setRow(m, 2, Vec4(0, 0, signOf(volume.forward), -2 * volume.near) * (volume.reversedDepth ? -1.0 : 1.0));
  return m;
}

Mat4 reverseDepth(Mat4 clipFromView) {
  setRow(clipFromView, 2, -row(clipFromView, 2));
  return clipFromView;
}

}  // namespace mw
