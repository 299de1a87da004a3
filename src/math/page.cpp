#include "math/page.h"

#include <cmath>

namespace mw {
namespace {

/// In diagonals. A phone's main camera, and the range outside which a result is not believed.
constexpr double kUsualFocalLength = 0.65;
constexpr double kShortestFocalLength = 0.2;
constexpr double kLongestFocalLength = 20;
/// In diagonals: two pixels of a 12 MP photo.
constexpr double kCornerError = 4e-4;
constexpr double kAspectTolerance = 0.015;

/// The directions of the rectangle's sides, as homogeneous points about the principal point.
struct Sides {
  Sides(const Quad& corners, const Vec2& principalPoint) {
    const Mat3 h = QuadMap(corners, WarpMode::Perspective).offsetFromSquare();
    const Vec3 origin(corners[0] - principalPoint, 0);
    across = h[0] + origin * h[0].z;
    down = h[1] + origin * h[1].z;
  }

  /// The one under which the sides are square to each other. Not finite if a pair of edges is parallel.
  [[nodiscard]] double focalLength() const {
    return std::sqrt(-glm::dot(Vec2(across), Vec2(down)) / (across.z * down.z));
  }

  [[nodiscard]] double aspect(double focal) const {
    return glm::length(across * Vec3(1, 1, focal)) / glm::length(down * Vec3(1, 1, focal));
  }

  Vec3 across{};
  Vec3 down{};
};

/// Whether the corners alone give proportions that survive their being placed a little off.
bool isSteady(const Quad& corners, const Vec2& principalPoint, double diagonal) {
  const Sides sides(corners, principalPoint);
  const double focal = sides.focalLength();
  double variance = 0;
  for (int i = 0; i < 8; ++i) {
    Quad moved = corners;
    moved[i / 2][i % 2] += kCornerError * diagonal;
    const Sides shaken(moved, principalPoint);
    const double change = shaken.aspect(shaken.focalLength()) / sides.aspect(focal) - 1;
    variance += change * change;
  }
  return focal > kShortestFocalLength * diagonal && focal < kLongestFocalLength * diagonal &&
         std::sqrt(variance) < kAspectTolerance;
}

}  // namespace

PageShape measurePage(const Quad& corners, const Lens& lens) {
  const Vec2 centre = 0.5 * lens.imageSize;
  const double diagonal = glm::length(lens.imageSize);
  const Sides sides(corners, centre);
  std::optional<double> known = lens.focalLength;
  if (!lens.isCertain && isSteady(corners, centre, diagonal)) known = sides.focalLength();

  const double focal = known.value_or(kUsualFocalLength * diagonal);
  // Seen head-on, the proportions are the same through any lens.
  const bool matters = std::abs(sides.aspect(3 * focal) / sides.aspect(focal) - 1) > kAspectTolerance;
  return {sides.aspect(focal), focal, !known && matters};
}

}  // namespace mw
