#pragma once

#include "base/result.h"
#include "math/quad.h"

namespace mw {

struct Lens {
  Vec2 imageSize;                     ///< The principal point is its centre.
  std::optional<double> focalLength;  ///< In pixels. It is used where the corners cannot tell.
  bool isCertain = false;             ///< It is then used in any case.
};

struct PageShape {
  double aspect;       ///< Width over height.
  double focalLength;  ///< The one that it rests on.
  bool estimated;      ///< That focal length was a guess, and it matters.
};

/// The true proportions of a rectangle that a photo shows at these corners, which must be convex.
/// Zhang and He, "Whiteboard Scanning and Image Enhancement", 2007.
PageShape measurePage(const Quad& corners, const Lens& lens);

}  // namespace mw
