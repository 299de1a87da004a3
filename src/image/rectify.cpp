#include "image/rectify.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "base/check.h"
#include "image/resampler.h"
#include "math/coverage.h"
#include "math/polygon.h"

namespace mw {
namespace {

constexpr double kMmPerInch = 25.4;
constexpr std::array<Vec2, 6> kPaperMm{
    {{297, 420}, {210, 297}, {148, 210}, {215.9, 279.4}, {215.9, 355.6}, {53.98, 85.6}}};

Result<> checkConvex(const Quad& corners) {
  MW_TRY(Check().finite("corners", corners).result());
  return Check()
      .that(shapeOf(corners) == QuadShape::Convex, "corners must go round a convex quad, in order from the top left")
      .result();
}

QuadMap wholeOf(glm::ivec2 size) { return {quadOf({Vec2(0), size}), WarpMode::Perspective}; }

/// The least height at which no side of the page has fewer pixels than it has in the photo.
double heightKeepingDetail(const Quad& corners, double aspect) {
  const auto side = [&](int i) { return glm::distance(corners[i], corners[(i + 1) % 4]); };
  const double height = std::max({side(1), side(3), side(0) / aspect, side(2) / aspect});
  return std::min({height, 0.999 * std::sqrt(Image::kMaxPixels / aspect), Image::kMaxSide / std::max(aspect, 1.0)});
}

/// Calls `use` with each tile of a strip, and where its first pixel is.
void forEachTile(const Strip& strip, auto use) {
  const int width = strip.wholeSize.x;
  const glm::ivec2 size(width, strip.pixels.size() / width);
  for (int y = 0; y < size.y; y += Resampler::kTileSide) {
    for (int x = 0; x < size.x; x += Resampler::kTileSide) {
      use(PixelRect{{x, strip.firstRow + y}, glm::min(size - glm::ivec2(x, y), Resampler::kTileSide)},
          &strip.pixels[y * width + x]);
    }
  }
}

/// On encoded values, as CSS blends.
std::uint32_t over(std::uint32_t above, float coverage, std::uint32_t below) {
  if (coverage == 1 && above >> 24U == 0xFF) return above;
  const auto unpack = [](std::uint32_t pixel) { return glm::vec4(std::bit_cast<glm::vec<4, std::uint8_t>>(pixel)); };
  const glm::vec4 top = unpack(above);
  const glm::vec4 bottom = unpack(below);
  const float topAlpha = top.a * coverage;
  if (topAlpha == 0) return below;
  const float alpha = topAlpha + bottom.a * (1 - topAlpha / 255);
  const glm::vec4 mixed(glm::mix(glm::vec3(bottom), glm::vec3(top), topAlpha / alpha), alpha);
  return std::bit_cast<std::uint32_t>(glm::vec<4, std::uint8_t>(mixed + 0.5F));
}

}  // namespace

Result<PagePlan> planPage(const PageDesc& desc) {
  MW_TRY(Image::checkSize(desc.imageSize, "image"));
  MW_TRY(checkConvex(desc.corners));
  MW_TRY(Check()
             .positive("focalLength", desc.focalLength.value_or(1))
             .positive("image.focalLength", desc.imageFocalLength.value_or(1))
             .positive("width", desc.width.value_or(1))
             .positive("height", desc.height.value_or(1))
             .positive("dpi", desc.dpi.value_or(1))
             .that(!desc.dpi || (desc.paper && !desc.width && !desc.height),
                   "dpi must come with a paper, and without a width or height")
             .result());

  const Lens lens{desc.imageSize, desc.focalLength ? desc.focalLength : desc.imageFocalLength,
                  desc.focalLength.has_value()};
  PageShape shape = measurePage(desc.corners, lens);
  std::optional<double> height = desc.height;
  if (desc.paper) {
    Vec2 mm = kPaperMm[std::to_underlying(*desc.paper)];
    if (shape.aspect > 1) std::swap(mm.x, mm.y);
    shape = {mm.x / mm.y, shape.focalLength, false};
    if (desc.dpi) height = *desc.dpi * mm.y / kMmPerInch;
  }
  if (desc.width && desc.height) shape = {static_cast<double>(*desc.width) / *desc.height, shape.focalLength, false};
  const double rows =
      desc.width ? *desc.width / shape.aspect : height.value_or(heightKeepingDetail(desc.corners, shape.aspect));
  const glm::ivec2 size = glm::clamp(glm::round(Vec2(shape.aspect, 1) * rows), 1.0, 1e9);
  MW_TRY(Image::checkSize(size, "the result"));

  const Rect bounds = boundsOf(desc.corners);
  const Vec2 low = glm::clamp(glm::floor(bounds.low) - 1.0, Vec2(0), Vec2(desc.imageSize - 1));
  const Vec2 high = glm::clamp(glm::ceil(bounds.high) + 1.0, low + 1.0, Vec2(desc.imageSize));
  return PagePlan{size, shape, {low, high - low}};
}

Result<> rectify(const ImageView& photo, const Quad& corners, const Strip& strip) {
  MW_TRY(checkConvex(corners));
  Resampler resampler(photo, {wholeOf(strip.wholeSize), {corners, WarpMode::Perspective}}, Beyond::Nothing);
  forEachTile(strip,
              [&](const PixelRect& tile, std::uint32_t* pixels) { resampler.fill(tile, pixels, strip.wholeSize.x); });
  return {};
}

Result<> drawOnQuad(const ImageView& picture, const Quad& corners, WarpMode mode, const Strip& strip) {
  MW_TRY(Check().finite("corners", corners).result());
  if (shapeOf(corners) == QuadShape::Degenerate) return {};
  Resampler resampler(picture, {{corners, mode}, wholeOf(picture.size)}, Beyond::Edge);
  QuadCoverage coverage(corners);
  std::vector<std::uint32_t> sampled;
  forEachTile(strip, [&](const PixelRect& tile, std::uint32_t* pixels) {
    const auto shares = coverage.of(tile);
    if (std::ranges::all_of(shares, [](float share) { return share == 0; })) return;
    sampled.resize(shares.size());
    resampler.fill(tile, sampled.data(), tile.size.x);
    for (int y = 0, i = 0; y < tile.size.y; ++y, pixels += strip.wholeSize.x) {
      for (int x = 0; x < tile.size.x; ++x, ++i) pixels[x] = over(sampled[i], shares[i], pixels[x]);
    }
  });
  return {};
}

}  // namespace mw
