#pragma once

#include <cmath>

#include "math/quad.h"

namespace mw {

/// A rectangle that a photo shows at some convex corners: its first corner and the directions of its sides, as
/// homogeneous points about the principal point.
struct RectangleSides {
  RectangleSides(const Quad& corners, const Vec2& principalPoint) {
    const Mat3 h =
        translation2d(corners[0] - principalPoint) * QuadMap(corners, WarpMode::Perspective).offsetFromSquare();
    across = h[0];
    down = h[1];
    corner = h[2];
  }

  /// The one under which the sides are square to each other. Not finite if a pair of edges is parallel.
  [[nodiscard]] double focalLength() const {
    return std::sqrt(-glm::dot(Vec2(across), Vec2(down)) / (across.z * down.z));
  }

  /// The one under which they have these proportions. Not finite if the rectangle is seen head-on.
  [[nodiscard]] double focalLengthFor(double aspect) const {
    const Vec3 excess = across * across - aspect * aspect * down * down;
    return std::sqrt(-(excess.x + excess.y) / excess.z);
  }

  [[nodiscard]] double aspect(double focal) const {
    return glm::length(across * Vec3(1, 1, focal)) / glm::length(down * Vec3(1, 1, focal));
  }

  Vec3 across{};
  Vec3 down{};
  Vec3 corner{};
};

/// By what share `measure(sides)` strays if each coordinate of the corners strays by `error`. NaN if it breaks down.
double unsteadinessOf(const Quad& corners, const Vec2& principalPoint, double error, auto measure) {
  const double value = measure(RectangleSides(corners, principalPoint));
  double variance = 0;
  for (int i = 0; i < 8; ++i) {
    Quad moved = corners;
    moved[i / 2][i % 2] += error;
    const double change = measure(RectangleSides(moved, principalPoint)) / value - 1;
    variance += change * change;
  }
  return std::sqrt(variance);
}

}  // namespace mw
