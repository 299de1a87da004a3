#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "image/image.h"
#include "math/types.h"

namespace mw {

/// It leaves room for signed differences in SIMD lanes of 16 bits.
inline constexpr std::uint32_t kLinearOne = 32767;

/// Linear light premultiplied by alpha.
struct LinearPixel {
  std::uint16_t r, g, b, a;
};

/// Back to sRGB with straight alpha.
void encodePixels(std::span<const LinearPixel> linear, std::uint32_t* encoded);

/// A part of a picture in linear light, small enough to stay in the cache while it is sampled.
class LinearWindow {
 public:
  /// 256 kB in linear light.
  static constexpr int kMostPixels = 1 << 15;

  /// At least two pixels each way, and at most `kMostPixels` in all. Where `rect` leaves the picture, the edge's pixels
  /// repeat.
  void load(const ImageView& picture, const PixelRect& rect);

  /// Bilinear taps to 1/256 of a pixel, as a GPU takes them, with pixel centres at whole numbers. Each tap's four
  /// pixels must be loaded, and all three spans must be a multiple of four long.
  void sample(std::span<const float> xs, std::span<const float> ys, std::span<LinearPixel> taps) const;

 private:
  PixelRect rect_{};
  std::vector<LinearPixel> pixels_;
};

}  // namespace mw
