#pragma once

#include <array>
#include <optional>

#include "math/bounds.h"
#include "math/quad.h"

// How one quad is drawn, as plain data. All is in pixels of the target.
namespace mw {

/// The cheapest way of sampling that still covers each pixel's footprint in the picture.
struct Sampling {
  [[nodiscard]] bool mipmapped() const { return levels > 1; }

  int levels = 1;  ///< Of mipmaps, that it may read.
  int anisotropy = 1;
  bool oneLevel = false;  ///< One of them is so near every footprint that it needs no blending with the next.
  bool nearest = false;   ///< Each pixel lies on one texel. A filter's rounding would let the neighbours bleed in.
};

/// For folds, where footprints are endless, and whatever else has no simple map.
inline constexpr Sampling kFinestSampling{32, 16};

/// Gathers the footprints of some pixels.
class Footprints {
 public:
  /// The columns are the steps in the picture for one pixel along x and y.
  void include(const Mat2& steps);
  [[nodiscard]] Sampling sampling() const;

 private:
  Interval lengths_;
  double taps_ = 1;
};

/// Both maps start from the unit square: one leads to the target's pixels, and one to the picture's.
Sampling chooseSampling(const QuadMap& onTarget, const QuadMap& inPicture);

struct QuadCover {
  Quad outer;  ///< Holds every pixel that the quad touches.
  /// Holds only pixels that the quad covers whole, which need no work on edges. Its corners match those of `outer`.
  std::optional<Quad> inner;
};

QuadCover coverOf(const QuadMap& map, const Vec2& targetSize);

/// Segments (x0, y0, x1, y1) that run counter-clockwise around all that the quad fills, cut to the target's width.
/// Those that are not needed have no length.
std::array<Vec4, 6> edgesOf(const QuadMap& map, const Vec2& targetSize);

}  // namespace mw
