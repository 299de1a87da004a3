#include "math/transform.h"

#include <cmath>

#include "base/check.h"

namespace mw {

Vec2 unitVector(double degrees) {
  const double quarters = std::rint(degrees / 90);
  const double rest = glm::radians(degrees - 90 * quarters);
  // Within an eighth of a turn the Taylor series is exact to rounding, and spares libm's kilobytes of range reduction.
  Vec2 unit(1);
  for (int n = 18; n > 0; n -= 2) unit = 1.0 - unit * (rest * rest / Vec2(n * (n - 1), n * (n + 1)));
  unit.y *= rest;
  const double turns = quarters - 4 * std::floor(quarters / 4);
  for (int turn = 0; turn < turns; ++turn) unit = {-unit.y, unit.x};
  return unit;
}

Mat4 translation(const Vec3& offset) {
  Mat4 m(1);
  m[3] = Vec4(offset, 1);
  return m;
}

Mat4 scaling(const Vec3& factors) {
  Mat4 m(1);
  for (int i = 0; i < 3; ++i) m[i][i] = factors[i];
  return m;
}

Mat4 viewRotation(Axis axis, double degrees) {
  // The next two axes in cyclic order span the plane of rotation, so Y needs no signs of its own.
  const int u = (std::to_underlying(axis) + 1) % 3;
  const int v = (u + 1) % 3;
  const Vec2 unit = unitVector(degrees);
  Mat4 m(1);
  m[u][u] = m[v][v] = unit.x;
  m[v][u] = unit.y;
  m[u][v] = -unit.y;
  return m;
}

Mat4 viewFromAngles(const Vec3& degrees, const Vec3& position) {
  return viewRotation(Axis::X, degrees.x) * viewRotation(Axis::Y, degrees.y) * viewRotation(Axis::Z, degrees.z) *
         translation(-position);
}

Result<Mat4> lookAt(const Vec3& position, const Vec3& target, const Vec3& up, Forward forward) {
  constexpr double kSmallestSine = 1e-10;
  const Vec3 ahead = glm::normalize(target - position);
  const Vec3 side = glm::cross(ahead, glm::normalize(up));
  MW_TRY(Check()
             .finite("position", position)
             .finite("target", target)
             .finite("up", up)
             .that(glm::length(target - position) > 0, "position must differ from target")
             .that(glm::length(up) > 0, "up must not be zero")
             .that(glm::length(side) > kSmallestSine, "up must not be parallel to the view from position to target")
             .result());

  const Vec3 right = glm::normalize(side);
  const Mat3 worldFromView(right, glm::cross(right, ahead), signOf(forward) * ahead);
  return Mat4(glm::transpose(worldFromView)) * translation(-position);
}

Result<Mat4> inverse(const Mat4& matrix, std::string_view name) {
  MW_TRY(Check().finite(name, matrix).result());
  const Mat4 inverted = glm::inverse(matrix);
  if (!std::isfinite(glm::dot(inverted * Vec4(1), Vec4(1)))) return invalid(Text() << name << " must be invertible");
  return inverted;
}

}  // namespace mw
