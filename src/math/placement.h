#pragma once

#include <optional>

#include "base/result.h"
#include "math/types.h"

namespace mw {

/// Either a matrix, or scale, then rotation, then position.
struct Placement {
  std::optional<Mat4> matrix;
  Vec3 position{0};
  Vec3 rotation{0};  ///< Degrees about X, then Y, then Z, counter-clockwise.
  /// In place of `rotation`: where local +Z points. Local X stays level.
  std::optional<Vec3> normal;
  Vec3 scale{1};
};

Result<Mat4> worldFromLocal(const Placement& placement);

/// The scale, rotation and position of an affine matrix. Any shear is lost, and a reflection goes to the scale's x.
Placement decompose(const Mat4& matrix);
inline Placement inParts(const Placement& placement) {
  return placement.matrix ? decompose(*placement.matrix) : placement;
}

}  // namespace mw
