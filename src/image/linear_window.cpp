#include "image/linear_window.h"

#include <wasm_simd128.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "math/color.h"

namespace mw {
namespace {

/// The darkest sRGB levels are ten steps apart, so every level survives the loss of two bits.
constexpr unsigned kDroppedBits = 2;

struct Tables {
  Tables() {
    for (std::size_t i = 0; i < linear.size(); ++i)
      linear[i] = static_cast<std::uint16_t>(std::lround(kLinearOne * linearFromSrgb(i / 255.0)));
    for (std::size_t i = 0; i < encoded.size(); ++i) {
      encoded[i] =
          static_cast<std::uint8_t>(std::lround(255 * srgbFromLinear(((i << kDroppedBits) + 1.5) / kLinearOne)));
    }
  }

  std::array<std::uint16_t, 256> linear{};
  std::array<std::uint8_t, (kLinearOne >> kDroppedBits) + 1> encoded{};
};

const Tables& tables() {
  static const auto kTables = std::make_unique<const Tables>();
  return *kTables;
}

bool areOpaque(const std::uint32_t* four) { return (four[0] & four[1] & four[2] & four[3]) >= 0xFF000000; }

bool areOpaque(const LinearPixel* four) {
  return std::cmp_equal(four[0].a & four[1].a & four[2].a & four[3].a, kLinearOne);
}

LinearPixel decodeOpaque(const Tables& table, const std::uint32_t& pixel) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(&pixel);
  return {table.linear[bytes[0]], table.linear[bytes[1]], table.linear[bytes[2]], kLinearOne};
}

LinearPixel decode(const Tables& table, const std::uint32_t& pixel) {
  const LinearPixel straight = decodeOpaque(table, pixel);
  const std::uint32_t alpha = pixel >> 24U;
  if (alpha == 0xFF) return straight;
  const auto scaled = [&](std::uint32_t value) { return static_cast<std::uint16_t>((value * alpha + 127) / 255); };
  return {scaled(straight.r), scaled(straight.g), scaled(straight.b), scaled(kLinearOne)};
}

std::uint32_t pack(const Tables& table, std::uint32_t r, std::uint32_t g, std::uint32_t b, std::uint32_t alpha) {
  const auto level = [&](std::uint32_t value) -> std::uint32_t { return table.encoded[value >> kDroppedBits]; };
  return level(r) | level(g) << 8U | level(b) << 16U | alpha << 24U;
}

std::uint32_t encode(const Tables& table, const LinearPixel& pixel) {
  if (pixel.a == kLinearOne) return pack(table, pixel.r, pixel.g, pixel.b, 0xFF);
  const std::uint32_t alpha = (pixel.a * 255 + kLinearOne / 2) / kLinearOne;
  const auto straight = [&](std::uint32_t value) { return std::min(value * kLinearOne / pixel.a, kLinearOne); };
  return alpha == 0 ? 0 : pack(table, straight(pixel.r), straight(pixel.g), straight(pixel.b), alpha);
}

v128_t mix(v128_t from, v128_t to, v128_t share) {
  return wasm_i16x8_add(from, wasm_i16x8_q15mulr_sat(wasm_i16x8_sub(to, from), share));
}

/// Added to a coordinate, it leaves the whole part in a float's second and third bytes, and 256ths in its first.
constexpr float kFixedPoint = 0x1p15F;

/// Of such floats, in both halves of each lane, with 32768 for 1.
v128_t fractionOf(v128_t fixed) {
  const v128_t upper = wasm_u32x4_shr(wasm_i32x4_shl(fixed, 24), 1);
  return wasm_v128_or(upper, wasm_u32x4_shr(upper, 16));
}

}  // namespace

void encodePixels(std::span<const LinearPixel> linear, std::uint32_t* encoded) {
  const Tables& table = tables();
  const LinearPixel* next = linear.data();
  const LinearPixel* end = next + linear.size();
  for (; end - next >= 4 && areOpaque(next); next += 4, encoded += 4) {
    for (int i = 0; i < 4; ++i) encoded[i] = pack(table, next[i].r, next[i].g, next[i].b, 0xFF);
  }
  for (; next < end; ++next) *encoded++ = encode(table, *next);
}

void LinearWindow::load(const ImageView& picture, const PixelRect& rect) {
  rect_ = rect;
  // A tap that rounds up to the last row or column reads one further, at no weight.
  pixels_.resize(std::max<std::size_t>(pixels_.size(), static_cast<std::size_t>(rect.size.x) * (rect.size.y + 1) + 1));
  const Tables& table = tables();
  const int end = rect.origin.x + rect.size.x;
  const int width = picture.size.x;
  auto next = pixels_.begin();
  for (int y = rect.origin.y; y < rect.origin.y + rect.size.y; ++y) {
    const std::uint32_t* row = picture.row(std::clamp(y, 0, picture.size.y - 1));
    int x = rect.origin.x;
    for (; x < std::min(end, 0); ++x) *next++ = decode(table, row[0]);
    for (; x + 4 <= std::min(end, width) && areOpaque(row + x); x += 4) {
      for (int i = 0; i < 4; ++i) *next++ = decodeOpaque(table, row[x + i]);
    }
    for (; x < std::min(end, width); ++x) *next++ = decode(table, row[x]);
    for (; x < end; ++x) *next++ = decode(table, row[width - 1]);
  }
}

void LinearWindow::sample(std::span<const float> xs, std::span<const float> ys, std::span<LinearPixel> taps) const {
  const LinearPixel* pixels = pixels_.data();
  const LinearPixel* below = pixels + rect_.size.x;
  const v128_t left = wasm_f32x4_splat(kFixedPoint - static_cast<float>(rect_.origin.x));
  const v128_t top = wasm_f32x4_splat(kFixedPoint - static_cast<float>(rect_.origin.y));
  const v128_t perColumn = wasm_i32x4_splat(1);
  const v128_t perRow = wasm_i32x4_splat(rect_.size.x);

  // One load takes a pixel with its right neighbour, so two taps are mixed in each step.
  const auto twoTaps = [&](int first, int second, v128_t across, v128_t down) {
    const auto mixedAcross = [&](const LinearPixel* row) {
      const v128_t a = wasm_v128_load(row + first);
      const v128_t b = wasm_v128_load(row + second);
      return mix(wasm_i64x2_shuffle(a, b, 0, 2), wasm_i64x2_shuffle(a, b, 1, 3), across);
    };
    return mix(mixedAcross(pixels), mixedAcross(below), down);
  };
  const auto firstTwo = [](v128_t shares) { return wasm_i32x4_shuffle(shares, shares, 0, 0, 1, 1); };
  const auto lastTwo = [](v128_t shares) { return wasm_i32x4_shuffle(shares, shares, 2, 2, 3, 3); };

  for (std::size_t i = 0; i < taps.size(); i += 4) {
    const v128_t x = wasm_f32x4_add(wasm_v128_load(&xs[i]), left);
    const v128_t y = wasm_f32x4_add(wasm_v128_load(&ys[i]), top);
    const v128_t at = wasm_i32x4_add(wasm_i32x4_dot_i16x8(wasm_u32x4_shr(x, 8), perColumn),
                                     wasm_i32x4_dot_i16x8(wasm_u32x4_shr(y, 8), perRow));
    const v128_t across = fractionOf(x);
    const v128_t down = fractionOf(y);
    wasm_v128_store(&taps[i], twoTaps(wasm_i32x4_extract_lane(at, 0), wasm_i32x4_extract_lane(at, 1), firstTwo(across),
                                      firstTwo(down)));
    wasm_v128_store(&taps[i + 2], twoTaps(wasm_i32x4_extract_lane(at, 2), wasm_i32x4_extract_lane(at, 3),
                                          lastTwo(across), lastTwo(down)));
  }
}

}  // namespace mw
