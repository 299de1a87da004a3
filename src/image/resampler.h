#pragma once

#include "image/linear_window.h"
#include "math/quad_to_quad.h"

namespace mw {

/// What shows where a map leads out of the picture.
enum class Beyond : std::uint8_t { Nothing, Edge };

/// Samples a picture under a map, in linear light. Where the map shrinks it, each pixel is the mean of a grid of
/// bilinear taps over its footprint, so time follows the larger of the two areas.
class Resampler {
 public:
  static constexpr int kTileSide = 64;

  Resampler(const ImageView& picture, const QuadToQuad& pictureFromTarget, Beyond beyond);

  /// Fills a rectangle of the target, at most `kTileSide` each way, into rows that are `stride` pixels apart.
  void fill(const PixelRect& rect, std::uint32_t* pixels, int stride);

 private:
  /// Up to `kTileSide` taps each way. Rows are padded to a multiple of four.
  struct TapGrid {
    [[nodiscard]] int stride() const { return (count.x + 3) / 4 * 4; }

    Vec2 first;
    Vec2 step;
    glm::ivec2 count;
  };

  [[nodiscard]] Vec2 inPicture(const Vec2& point) const;
  [[nodiscard]] Vec2 footprintAt(const Vec2& point) const;
  void average(const PixelRect& rect, glm::ivec2 tapsPerPixel);
  void addToSums(const TapGrid& grid, glm::ivec2 first, glm::ivec2 tapsPerPixel, std::ptrdiff_t stride);
  void averagePairs(const PixelRect& rect, int axis);
  void tap(const TapGrid& grid);
  void locate(const TapGrid& grid);
  void sample(std::size_t first, std::size_t count);
  void sampleInParts(std::size_t first, std::size_t count);

  ImageView picture_;
  QuadToQuad map_;
  std::optional<Mat3> homography_;
  Beyond beyond_;
  LinearWindow window_;
  std::vector<float> xs_;
  std::vector<float> ys_;
  std::vector<LinearPixel> taps_;
  std::vector<LinearPixel> otherTaps_;
  std::vector<glm::vec4> sums_;
};

}  // namespace mw
