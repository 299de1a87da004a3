#include "image/resampler.h"

#include <wasm_simd128.h>

#include <algorithm>
#include <bit>
#include <bitset>
#include <cmath>

namespace mw {
namespace {

constexpr std::size_t kTileArea = std::size_t{Resampler::kTileSide} * Resampler::kTileSide;
/// A tile, and after it four copies of a tap that is taken by itself.
constexpr std::size_t kTapRoom = kTileArea + 4;
constexpr float kFarOutside = 1e6F;

/// The least and the greatest of a multiple of four numbers.
glm::vec2 rangeOf(std::span<const float> values) {
  v128_t low = wasm_v128_load(values.data());
  v128_t high = low;
  for (std::size_t i = 4; i < values.size(); i += 4) {
    const v128_t next = wasm_v128_load(&values[i]);
    low = wasm_f32x4_pmin(low, next);
    high = wasm_f32x4_pmax(high, next);
  }
  return {std::ranges::min(std::bit_cast<std::array<float, 4>>(low)),
          std::ranges::max(std::bit_cast<std::array<float, 4>>(high))};
}

}  // namespace

Resampler::Resampler(const ImageView& picture, const QuadToQuad& pictureFromTarget, Beyond beyond)
    : picture_(picture),
      map_(pictureFromTarget),
      homography_(map_.matrix()),
      beyond_(beyond),
      xs_(kTapRoom),
      ys_(kTapRoom),
      taps_(kTapRoom),
      otherTaps_(kTapRoom) {}

Vec2 Resampler::inPicture(const Vec2& point) const {
  if (homography_) return map_(point).value_or(Vec2(-kFarOutside));
  return map_.to.toQuad(map_.from.nearestInSquare(point)).value_or(Vec2(0));
}

/// How far one pixel reaches in the picture, along the target's x and y.
Vec2 Resampler::footprintAt(const Vec2& point) const {
  const auto clamped = [&](const Vec2& at) { return glm::clamp(inPicture(at), Vec2(0), Vec2(picture_.size)); };
  return {glm::distance(clamped(point - Vec2(0.5, 0)), clamped(point + Vec2(0.5, 0))),
          glm::distance(clamped(point - Vec2(0, 0.5)), clamped(point + Vec2(0, 0.5)))};
}

// NOLINTBEGIN(misc-no-recursion): each call halves its work.
void Resampler::fill(const PixelRect& rect, std::uint32_t* pixels, int stride) {
  const Rect centres{Vec2(rect.origin) + 0.5, Vec2(rect.origin + rect.size) - 0.5};
  Rect footprints;
  footprints.include(footprintAt(centres.at(Vec2(0.5))));
  for (const Vec2& corner : quadOf(centres)) footprints.include(footprintAt(corner));

  // Toward a horizon, the taps that one end needs would be far too many for the other.
  const Vec2 spread = footprints.high / glm::max(footprints.low, 2.0);
  if (const int axis = rect.size.x > rect.size.y ? 0 : 1; std::max(spread.x, spread.y) > 2 && rect.size[axis] > 4) {
    for (const PixelRect& half : rect.halves(axis)) {
      const glm::ivec2 offset = half.origin - rect.origin;
      fill(half, pixels + static_cast<std::ptrdiff_t>(offset.y) * stride + offset.x, stride);
    }
    return;
  }

  const auto tapsFor = [](double length) {
    return length <= kPixelsPerTap ? 1 : static_cast<int>(std::ceil(length - 1e-6));
  };
  const glm::ivec2 tapsPerPixel(tapsFor(footprints.high.x), tapsFor(footprints.high.y));
  const TapGrid grid{centres.low, Vec2(1), rect.size};
  if (tapsPerPixel == glm::ivec2(1)) {
    tap(grid);
  } else if (tapsPerPixel.x + tapsPerPixel.y == 3) {
    averagePairs(rect, tapsPerPixel.y - 1);
  } else {
    average(rect, tapsPerPixel);
  }
  for (std::ptrdiff_t y = 0; y < rect.size.y; ++y)
    encodePixels(std::span(taps_).subspan(y * grid.stride(), rect.size.x), pixels + y * stride);
}

void Resampler::sample(std::size_t first, std::size_t count) {
  const auto xs = std::span(xs_).subspan(first, count);
  const auto ys = std::span(ys_).subspan(first, count);
  const auto taps = std::span(taps_).subspan(first, count);
  const glm::vec2 across = rangeOf(xs);
  const glm::vec2 down = rangeOf(ys);
  const glm::vec2 low(across.x, down.x);
  const glm::vec2 high(across.y, down.y);

  const glm::vec2 last = glm::vec2(picture_.size) - 1.0F;
  const auto inside = [&](const glm::vec2& point) { return glm::clamp(point, glm::vec2(0), last); };
  const glm::ivec2 origin = inside(low);
  const glm::ivec2 size = glm::ivec2(inside(high)) - origin + 2;
  if (std::int64_t{size.x} * size.y > LinearWindow::kMostPixels) {
    sampleInParts(first, count);
    return;
  }

  window_.load(picture_, {origin, size});
  if (inside(low) == low && inside(high) == high) {
    window_.sample(xs, ys, taps);
    return;
  }
  std::bitset<kTileArea> outside;
  for (std::size_t i = 0; i < count; ++i) {
    const glm::vec2 clamped = inside({xs[i], ys[i]});
    outside[i] = std::abs(xs[i] - clamped.x) > 0.5F || std::abs(ys[i] - clamped.y) > 0.5F;
    xs[i] = clamped.x;
    ys[i] = clamped.y;
  }
  window_.sample(xs, ys, taps);
  for (std::size_t i = 0; i < count && beyond_ == Beyond::Nothing; ++i) {
    if (outside[i]) taps[i] = {};
  }
}

/// For taps that lie too far apart for one window. Across a fold or a horizon, even four neighbours can.
void Resampler::sampleInParts(std::size_t first, std::size_t count) {
  if (count > 4) {
    const std::size_t half = count / 8 * 4;
    sample(first, half);
    sample(first + half, count - half);
    return;
  }
  for (std::size_t i = first; i < first + count; ++i) {
    std::fill_n(&xs_[kTileArea], 4, xs_[i]);
    std::fill_n(&ys_[kTileArea], 4, ys_[i]);
    sample(kTileArea, 4);
    taps_[i] = taps_[kTileArea];
  }
}
// NOLINTEND(misc-no-recursion)

/// For a pixel of two taps, one above the other or side by side, which is what slight shrinking needs.
void Resampler::averagePairs(const PixelRect& rect, int axis) {
  TapGrid grid{Vec2(rect.origin) + 0.5, Vec2(1), rect.size};
  grid.first[axis] -= 0.25;
  tap(grid);
  std::swap(taps_, otherTaps_);
  grid.first[axis] += 0.5;
  tap(grid);
  for (int i = 0; i < grid.stride() * grid.count.y; i += 2)
    wasm_v128_store(&taps_[i], wasm_u16x8_avgr(wasm_v128_load(&taps_[i]), wasm_v128_load(&otherTaps_[i])));
}

/// Leaves the means in `taps_`, as if each were one tap.
void Resampler::average(const PixelRect& rect, glm::ivec2 tapsPerPixel) {
  const std::ptrdiff_t stride = TapGrid{.count = rect.size}.stride();
  sums_.assign(stride * rect.size.y, glm::vec4(0));
  const glm::ivec2 all = rect.size * tapsPerPixel;
  const Vec2 step = 1.0 / Vec2(tapsPerPixel);
  for (int top = 0; top < all.y; top += kTileSide) {
    for (int left = 0; left < all.x; left += kTileSide) {
      const TapGrid grid{Vec2(rect.origin) + (Vec2(left, top) + 0.5) * step, step,
                         glm::min(all - glm::ivec2(left, top), kTileSide)};
      tap(grid);
      addToSums(grid, {left, top}, tapsPerPixel, stride);
    }
  }
  // Added to a float, it leaves the rounded number in its low bits.
  const v128_t whole = wasm_f32x4_const_splat(0x1p23F);
  const v128_t share = wasm_f32x4_splat(static_cast<float>(step.x * step.y));
  const v128_t brightest = wasm_f32x4_const_splat(kLinearOne);
  for (std::size_t i = 0; i < sums_.size(); ++i) {
    const v128_t mean =
        wasm_f32x4_add(wasm_f32x4_pmin(wasm_f32x4_mul(wasm_v128_load(&sums_[i]), share), brightest), whole);
    wasm_v128_store64_lane(&taps_[i], wasm_i16x8_shuffle(mean, mean, 0, 2, 4, 6, 0, 2, 4, 6), 0);
  }
}

/// `first` is the place of the grid among all taps of the tile. A pixel's taps within one grid are summed exactly.
void Resampler::addToSums(const TapGrid& grid, glm::ivec2 first, glm::ivec2 tapsPerPixel, std::ptrdiff_t stride) {
  const glm::ivec2 firstPixel = first / tapsPerPixel;
  const glm::ivec2 firstEnd = tapsPerPixel - first % tapsPerPixel;
  const std::ptrdiff_t tapStride = grid.stride();
  glm::vec4* row = &sums_[firstPixel.y * stride + firstPixel.x];
  for (int top = 0, bottom = firstEnd.y; top < grid.count.y; top = bottom, bottom += tapsPerPixel.y, row += stride) {
    std::array<v128_t, kTileSide> columns;  // NOLINT(*-member-init): the first line sets all that are read.
    const LinearPixel* line = &taps_[top * tapStride];
    for (int x = 0; x < grid.count.x; ++x) columns[x] = wasm_u32x4_load16x4(line + x);
    for (int y = top + 1; y < std::min(bottom, grid.count.y); ++y) {
      line += tapStride;
      for (int x = 0; x < grid.count.x; ++x) columns[x] = wasm_i32x4_add(columns[x], wasm_u32x4_load16x4(line + x));
    }
    glm::vec4* sum = row;
    for (int x = 0, right = firstEnd.x; x < grid.count.x; right += tapsPerPixel.x, ++sum) {
      v128_t block = columns[x];
      for (const int end = std::min(right, grid.count.x); ++x < end;) block = wasm_i32x4_add(block, columns[x]);
      wasm_v128_store(sum, wasm_f32x4_add(wasm_v128_load(sum), wasm_f32x4_convert_i32x4(block)));
    }
  }
}

void Resampler::tap(const TapGrid& grid) {
  locate(grid);
  sample(0, static_cast<std::size_t>(grid.stride()) * grid.count.y);
}

/// Fills `xs_` and `ys_`, with pixel centres at whole numbers. Padding repeats the last tap of its row.
void Resampler::locate(const TapGrid& grid) {
  float* x = xs_.data();
  float* y = ys_.data();
  if (!homography_) {
    for (int i = 0; i < grid.stride() * grid.count.y; ++i) {
      const glm::ivec2 index(std::min(i % grid.stride(), grid.count.x - 1), i / grid.stride());
      const glm::vec2 point =
          glm::clamp(inPicture(grid.first + grid.step * Vec2(index)) - 0.5, Vec2(-kFarOutside), Vec2(kFarOutside));
      x[i] = point.x;
      y[i] = point.y;
    }
    return;
  }

  const Mat3 h = translation2d(Vec2(-0.5)) * *homography_;
  const glm::vec3 perColumn = h[0] * grid.step.x;
  const v128_t lastColumn = wasm_f32x4_splat(static_cast<float>(grid.count.x - 1));
  for (int row = 0; row < grid.count.y; ++row) {
    const glm::vec3 start = h * Vec3(grid.first.x, grid.first.y + grid.step.y * row, 1);
    v128_t columns = wasm_f32x4_const(0, 1, 2, 3);
    for (int i = 0; i < grid.count.x; i += 4, x += 4, y += 4) {
      const auto along = [&](int axis) {
        return wasm_f32x4_add(wasm_f32x4_splat(start[axis]),
                              wasm_f32x4_mul(wasm_f32x4_splat(perColumn[axis]), wasm_f32x4_pmin(columns, lastColumn)));
      };
      // Past the horizon, w is held just above zero, which sends the tap far outside the picture.
      const v128_t w = wasm_f32x4_pmax(wasm_f32x4_const_splat(1e-20F), along(2));
      wasm_v128_store(x, wasm_f32x4_div(along(0), w));
      wasm_v128_store(y, wasm_f32x4_div(along(1), w));
      columns = wasm_f32x4_add(columns, wasm_f32x4_const_splat(4));
    }
  }
}

}  // namespace mw
