#pragma once

#include "base/result.h"
#include "math/transform.h"

// Projections onto the clip cube [-1, 1]³.
namespace mw {

/// An orthographic camera's box, or a frustum given by its sides on the near plane. Near and far are distances ahead.
struct ViewVolume {
  double left = -1;
  double right = 1;
  double bottom = -1;
  double top = 1;
  double near = 1;
  double far = 3;  ///< A frustum's may be infinite.
  Forward forward = Forward::NegativeZ;
  bool reversedDepth = false;  ///< Sends near to +1 and far to -1.
};

/// Moves the box's centre to the origin.
Result<Mat4> boxTranslation(const ViewVolume& box);

/// Scales the centred box to the cube.
Result<Mat4> boxScale(const ViewVolume& box);

/// boxScale · boxTranslation.
Result<Mat4> orthographic(const ViewVolume& box);

/// Squeezes a frustum, by way of the divide by w, into the box that has the same near face and the same far plane.
Result<Mat4> perspectiveDivide(const ViewVolume& volume);

/// orthographic · perspectiveDivide, or its limit for an infinite far plane. The frustum may be off axis.
Result<Mat4> frustum(const ViewVolume& volume);

/// Swaps forward and reversed depth.
Mat4 reverseDepth(Mat4 clipFromView);

}  // namespace mw
