#include "math/page.h"

#include "math/rectangle_sides.h"

namespace mw {
namespace {

/// In diagonals. A phone's main camera, and the range outside which a result is not believed.
constexpr double kUsualFocalLength = 0.65;
constexpr double kShortestFocalLength = 0.2;
constexpr double kLongestFocalLength = 20;
/// In diagonals: two pixels of a 12 MP photo.
constexpr double kCornerError = 4e-4;
constexpr double kAspectTolerance = 0.015;

/// Whether the corners alone give proportions that survive their being placed a little off.
bool isSteady(const Quad& corners, const Vec2& principalPoint, double diagonal) {
  const double focal = RectangleSides(corners, principalPoint).focalLength();
  const auto aspectOf = [](const RectangleSides& sides) { return sides.aspect(sides.focalLength()); };
  return focal > kShortestFocalLength * diagonal && focal < kLongestFocalLength * diagonal &&
         unsteadinessOf(corners, principalPoint, kCornerError * diagonal, aspectOf) < kAspectTolerance;
}

}  // namespace

PageShape measurePage(const Quad& corners, const Lens& lens) {
  const Vec2 centre = 0.5 * lens.imageSize;
  const double diagonal = glm::length(lens.imageSize);
  const RectangleSides sides(corners, centre);
  std::optional<double> known = lens.focalLength;
  if (!lens.isCertain && isSteady(corners, centre, diagonal)) known = sides.focalLength();

  const double focal = known.value_or(kUsualFocalLength * diagonal);
  // Seen head-on, the proportions are the same through any lens.
  const bool matters = std::abs(sides.aspect(3 * focal) / sides.aspect(focal) - 1) > kAspectTolerance;
  return {sides.aspect(focal), focal, !known && matters};
}

}  // namespace mw
