#pragma once

#include "scene/plan.h"

namespace mw {

/// How to read what a pass saw from a surface. shaders/sight.glsl explains the fields.
struct Sight {
  /// For a reflection, or for a view through the surface, which starts from the other side of `plane`.
  static Sight from(const Pass& pass, const Plane& plane);

  Mat4 heightFromSeen;
  glm::ivec2 usedTexels;
  Vec2 leverage;
  double fadeHeight = kInfinity;
  double coneAngle = 0;
  Interval blurWidths{1, 1};
  double mostShare = 1;  ///< Below 1, even sharp light has a long tail.
  int blurLevels = 0;
};

/// The widest blur that a coating gives in a picture of this height, in pixels. It is in proportion to the picture.
/// `share` is how much of a line of sight can lie beyond the surface.
double widestBlur(const Coating& coating, const View& view, double pictureHeight, double share = 1);
/// The same for how far it bends a line of sight.
inline double widestBend(const Coating& coating, double pictureHeight) {
  return coating.bends() ? 0.04 * pictureHeight : 0;
}
/// The number of halvings that blurs this wide.
int blurLevelsFor(double width);

}  // namespace mw
