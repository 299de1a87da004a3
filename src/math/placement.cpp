#include "math/placement.h"

#include <cmath>

#include "base/check.h"
#include "math/transform.h"

namespace mw {
namespace {

double angleOf(double x, double y) { return glm::degrees(std::atan2(y, x)); }

Vec3 rotationFacing(const Vec3& normal) {
  const double level = glm::length(Vec2(normal.x, normal.z));
  return {angleOf(level, -normal.y), level > 0 ? angleOf(normal.z, normal.x) : 0, 0};
}

}  // namespace

Result<Mat4> worldFromLocal(const Placement& placement) {
  if (const auto& matrix = placement.matrix) {
    MW_TRY(Check()
               .finite("matrix", *matrix)
               .that(glm::length(row(*matrix, 3) - Vec4(0, 0, 0, 1)) < 1e-6,
                     "matrix must be affine and column-major: elements 3, 7, 11 and 15 must be 0, 0, 0 and 1")
               .result());
    return Mat4(glm::dmat4x3(*matrix));
  }
  const Vec3 normal = placement.normal.value_or(Vec3(1));
  MW_TRY(Check()
             .finite("position", placement.position)
             .finite("rotation", placement.rotation)
             .finite("scale", placement.scale)
             .finite("normal", normal)
             .that(normal != Vec3(0), "normal must not be zero")
             .result());
  const Vec3 rotation = placement.normal ? rotationFacing(normal) : placement.rotation;
  Mat4 matrix = scaling(placement.scale);
  for (int axis = 0; axis < 3; ++axis) {
    if (rotation[axis] != 0) matrix = viewRotation(static_cast<Axis>(axis), -rotation[axis]) * matrix;
  }
  matrix[3] = Vec4(placement.position, 1);
  return matrix;
}

Placement decompose(const Mat4& matrix) {
  Mat3 axes(matrix);
  Vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
  if (glm::determinant(axes) < 0) scale.x = -scale.x;
  for (int i = 0; i < 3; ++i) {
    if (scale[i] != 0) axes[i] /= scale[i];
  }
  for (int i = 0; i < 3; ++i) {
    if (scale[i] == 0) axes[i] = glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]);
  }

  // Undoing the turn about Z first leaves the other two angles well defined, also in gimbal lock.
  const double aboutZ = angleOf(axes[0].x, axes[0].y);
  const Mat3 rest = Mat3(viewRotation(Axis::Z, aboutZ)) * axes;
  const Vec3 rotation(angleOf(rest[1].y, -rest[2].y), angleOf(rest[0].x, -rest[0].z), aboutZ);
  return {.position = matrix[3], .rotation = rotation, .scale = scale};
}

}  // namespace mw
