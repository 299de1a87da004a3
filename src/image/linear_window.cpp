#include "image/linear_window.h"

#include <wasm_simd128.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "math/color.h"

namespace mw {
namespace {

constexpr std::uint32_t kOne = 32767;
/// The darkest sRGB levels are ten steps apart, so every level survives the loss of two bits.
constexpr unsigned kDroppedBits = 2;

struct Tables {
  Tables() {
    for (std::size_t i = 0; i < linear.size(); ++i)
      linear[i] = static_cast<std::uint16_t>(std::lround(kOne * linearFromSrgb(i / 255.0)));
    for (std::size_t i = 0; i < encoded.size(); ++i) {
      encoded[i] = static_cast<std::uint8_t>(std::lround(255 * srgbFromLinear(((i << kDroppedBits) + 1.5) / kOne)));
    }
  }

  std::array<std::uint16_t, 256> linear{};
  std::array<std::uint8_t, (kOne >> kDroppedBits) + 1> encoded{};
};

const Tables& tables() {
  static const auto kTables = std::make_unique<const Tables>();
  return *kTables;
}

LinearPixel decode(const Tables& table, std::uint32_t pixel) {
  const LinearPixel straight{table.linear[pixel & 0xFFU], table.linear[pixel >> 8U & 0xFFU],
                             table.linear[pixel >> 16U & 0xFFU], kOne};
  const std::uint32_t alpha = pixel >> 24U;
  if (alpha == 0xFF) [[likely]]
    return straight;
  const auto scaled = [&](std::uint32_t value) { return static_cast<std::uint16_t>((value * alpha + 127) / 255); };
  return {scaled(straight.r), scaled(straight.g), scaled(straight.b), scaled(kOne)};
}

v128_t mix(v128_t from, v128_t to, v128_t share) {
  return wasm_i16x8_add(from, wasm_i16x8_q15mulr_sat(wasm_i16x8_sub(to, from), share));
}

/// Rounds down, for up to 2²², in one addition where the truncating instruction takes many.
v128_t integerOf(v128_t floats) {
  const v128_t shifter = wasm_f32x4_const_splat(0x1.8p23F);
  return wasm_i32x4_sub(wasm_f32x4_add(wasm_f32x4_floor(floats), shifter), shifter);
}

v128_t fractionOf(v128_t floats) {
  const v128_t fraction = wasm_f32x4_sub(floats, wasm_f32x4_floor(floats));
  return integerOf(wasm_f32x4_mul(fraction, wasm_f32x4_const_splat(kOne)));
}

}  // namespace

void encodePixels(std::span<const LinearPixel> linear, std::uint32_t* encoded) {
  const Tables& table = tables();
  const auto pack = [&](std::uint32_t r, std::uint32_t g, std::uint32_t b, std::uint32_t alpha) {
    const auto level = [&](std::uint32_t value) -> std::uint32_t { return table.encoded[value >> kDroppedBits]; };
    return level(r) | level(g) << 8U | level(b) << 16U | alpha << 24U;
  };
  for (const LinearPixel& pixel : linear) {
    if (pixel.a == kOne) [[likely]] {
      *encoded++ = pack(pixel.r, pixel.g, pixel.b, 0xFF);
      continue;
    }
    const std::uint32_t alpha = (pixel.a * 255 + kOne / 2) / kOne;
    const auto straight = [&](std::uint32_t value) { return std::min(value * kOne / pixel.a, kOne); };
    *encoded++ = alpha == 0 ? 0 : pack(straight(pixel.r), straight(pixel.g), straight(pixel.b), alpha);
  }
}

void LinearWindow::load(const ImageView& picture, const PixelRect& rect) {
  rect_ = rect;
  pixels_.resize(std::max<std::size_t>(pixels_.size(), static_cast<std::size_t>(rect.size.x) * rect.size.y));
  const Tables& table = tables();
  const int end = rect.origin.x + rect.size.x;
  const int width = picture.size.x;
  LinearPixel* next = pixels_.data();
  for (int y = rect.origin.y; y < rect.origin.y + rect.size.y; ++y) {
    const std::uint32_t* row = picture.row(std::clamp(y, 0, picture.size.y - 1));
    int x = rect.origin.x;
    for (; x < std::min(end, 0); ++x) *next++ = decode(table, row[0]);
    for (; x < std::min(end, width); ++x) *next++ = decode(table, row[x]);
    for (; x < end; ++x) *next++ = decode(table, row[width - 1]);
  }
}

void LinearWindow::sample(std::span<const float> xs, std::span<const float> ys, std::span<LinearPixel> taps) const {
  const LinearPixel* pixels = pixels_.data();
  const int stride = rect_.size.x;
  const v128_t left = wasm_f32x4_splat(static_cast<float>(rect_.origin.x));
  const v128_t top = wasm_f32x4_splat(static_cast<float>(rect_.origin.y));
  const v128_t rowLength = wasm_i32x4_splat(stride);

  // One load takes a pixel with its right neighbour, so two taps are mixed in each step.
  const auto twoTaps = [&](int first, int second, v128_t across, v128_t down) {
    const auto mixedAcross = [&](int offset) {
      const v128_t a = wasm_v128_load(pixels + first + offset);
      const v128_t b = wasm_v128_load(pixels + second + offset);
      return mix(wasm_i64x2_shuffle(a, b, 0, 2), wasm_i64x2_shuffle(a, b, 1, 3), across);
    };
    return mix(mixedAcross(0), mixedAcross(stride), down);
  };
  const auto firstTwo = [](v128_t shares) { return wasm_i16x8_shuffle(shares, shares, 0, 0, 0, 0, 2, 2, 2, 2); };
  const auto lastTwo = [](v128_t shares) { return wasm_i16x8_shuffle(shares, shares, 4, 4, 4, 4, 6, 6, 6, 6); };

  for (std::size_t i = 0; i < taps.size(); i += 4) {
    const v128_t x = wasm_f32x4_sub(wasm_v128_load(&xs[i]), left);
    const v128_t y = wasm_f32x4_sub(wasm_v128_load(&ys[i]), top);
    const v128_t at = wasm_i32x4_add(wasm_i32x4_mul(integerOf(y), rowLength), integerOf(x));
    const v128_t across = fractionOf(x);
    const v128_t down = fractionOf(y);
    wasm_v128_store(&taps[i], twoTaps(wasm_i32x4_extract_lane(at, 0), wasm_i32x4_extract_lane(at, 1), firstTwo(across),
                                      firstTwo(down)));
    wasm_v128_store(&taps[i + 2], twoTaps(wasm_i32x4_extract_lane(at, 2), wasm_i32x4_extract_lane(at, 3),
                                          lastTwo(across), lastTwo(down)));
  }
}

}  // namespace mw
