#include "math/bounds.h"

#include <cmath>

namespace mw {

Bounds Bounds::around(std::span<const glm::vec3> points) {
  glm::vec3 low = points.front();
  glm::vec3 high = low;
  for (const glm::vec3& point : points) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  Bounds bounds{.centre = 0.5 * (Vec3(low) + Vec3(high))};
  for (int i = 0; i < 3; ++i) bounds.halfAxes[i][i] = high[i] - bounds.centre[i];

  double radiusSquared = 0;
  for (const glm::vec3& point : points) {
    const Vec3 offset = Vec3(point) - bounds.centre;
    radiusSquared = std::max(radiusSquared, glm::dot(offset, offset));
  }
  bounds.radius = std::sqrt(radiusSquared);
  return bounds;
}

Bounds Bounds::transformed(const Mat4& affine) const {
  const Mat3 linear(affine);
  // Gershgorin's bound on the largest stretch, which is exact unless there is shear.
  const Mat3 gram = glm::transpose(linear) * linear;
  double stretchSquared = 0;
  for (int i = 0; i < 3; ++i) stretchSquared = std::max(stretchSquared, glm::dot(glm::abs(gram[i]), Vec3(1)));
  return {linear * centre + Vec3(affine[3]), radius * std::sqrt(stretchSquared), linear * halfAxes};
}

void Box::include(const Bounds& bounds) {
  for (int i = 0; i < 3; ++i) {
    const Mat3& axes = bounds.halfAxes;
    const double reach = std::min(bounds.radius, std::abs(axes[0][i]) + std::abs(axes[1][i]) + std::abs(axes[2][i]));
    low[i] = std::min(low[i], bounds.centre[i] - reach);
    high[i] = std::max(high[i], bounds.centre[i] + reach);
  }
}

}  // namespace mw
