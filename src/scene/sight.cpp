#include "scene/sight.h"

#include <bit>
#include <numbers>

namespace mw {

Sight Sight::from(const Pass& pass, const Plane& plane) {
  const Vec3 half(0.5 * Vec2(pass.target.texels.size), 0.5 * (pass.depthRange.high - pass.depthRange.low));
  const Mat4 texelFromClip = translation(half + Vec3(0, 0, pass.depthRange.low)) * scaling(half);
  Mat4 heightFromSeen = glm::inverse(texelFromClip * pass.clipFromWorld);
  setRow(heightFromSeen, 0, plane * heightFromSeen);

  // A turn at the surface swings only the part of the line of sight that lies beyond it.
  const Plane texel = pass.view.pixelSize() / pass.target.resolution;
  const Vec2 leverage(glm::length(Vec3(texel)), -glm::dot(plane, pass.view.eye));
  return {.heightFromSeen = heightFromSeen,
          .usedTexels = pass.target.texels.size,
          .leverage = {leverage.x, leverage.y * (pass.view.isPerspective() ? leverage.x : texel.w)}};
}

double widestBlur(const Coating& coating, const View& view, double pictureHeight, double share) {
  if (coating.roughness == 0) return 0;
  const double ofWhatIsInfinitelyFar = std::numbers::sqrt2 * coating.coneAngle() / glm::length(Vec3(view.pixelSize()));
  return std::min(share * ofWhatIsInfinitelyFar, pictureHeight / 8);
}

int blurLevelsFor(double width) { return width > 0 ? std::bit_width(static_cast<unsigned>(std::max(width, 1.0))) : 0; }

}  // namespace mw
