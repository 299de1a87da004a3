#include "image/rectify.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr std::uint32_t kOpaque = 0xFF000000U;

struct Picture {
  explicit Picture(glm::ivec2 given) : size(given), pixels(static_cast<std::size_t>(size.x) * size.y) {}
  Picture(glm::ivec2 given, auto colorAt) : Picture(given) {
    for (int i = 0; i < size.x * size.y; ++i) pixels[i] = colorAt(i % size.x, i / size.x);
  }

  [[nodiscard]] int channel(int x, int y, unsigned index) const {
    return static_cast<int>(pixels[y * size.x + x] >> (8 * index) & 0xFFU);
  }

  glm::ivec2 size;
  std::vector<std::uint32_t> pixels;
};

Picture rectified(const Picture& photo, const Quad& corners, glm::ivec2 size) {
  Picture page(size);
  CHECK(rectify({photo.size, photo.pixels.data()}, corners, {size, 0, page.pixels}));
  return page;
}

Picture drawn(const Picture& picture, const Quad& corners, WarpMode mode, Picture below) {
  CHECK(drawOnQuad({picture.size, picture.pixels.data()}, corners, mode, {below.size, 0, below.pixels}));
  return below;
}

PageDesc tiltedPage() {
  return {.corners = {{{1432.4, 932.4}, {2567.6, 932.4}, {2913.1, 2413.1}, {1086.9, 2413.1}}},
          .imageSize = {4000, 3000}};
}

TEST_CASE("identity, flip and quarter turn keep every level of every channel") {
  const auto colorAt = [](unsigned x, unsigned y) { return kOpaque | x | y << 8U | (x * y & 0xFFU) << 16U; };
  const Picture source({256, 256}, colorAt);
  const auto [a, b, c, d] = quadOf({Vec2(0), Vec2(256)});
  const Picture flipped(source.size, [&](int x, int y) { return colorAt(255 - x, y); });
  const Picture turned(source.size, [&](int x, int y) { return colorAt(y, 255 - x); });
  CHECK((rectified(source, {a, b, c, d}, source.size).pixels == source.pixels));
  CHECK((rectified(source, {b, a, d, c}, source.size).pixels == flipped.pixels));
  CHECK((rectified(source, {d, a, b, c}, source.size).pixels == turned.pixels));
  for (const WarpMode mode : {WarpMode::Perspective, WarpMode::Bilinear})
    CHECK((drawn(source, {b, c, d, a}, mode, Picture(source.size)).pixels == turned.pixels));
}

TEST_CASE("each pixel comes from its place in the photo, also when the horizon is the line y = 0") {
  const Picture ramps({240, 160}, [](unsigned x, unsigned y) { return kOpaque | x | y << 8U; });
  const QuadMap map({{{60, 80}, {180, 80}, {240, 160}, {0, 160}}}, WarpMode::Perspective);
  const Picture page = rectified(ramps, map.corners(), {131, 70});
  double worst = 0;
  for (int y = 0; y < 70; ++y) {
    for (int x = 0; x < 131; ++x) {
      const Vec2 place = must(map.toQuad((Vec2(x, y) + 0.5) / Vec2(131, 70))) - 0.5;
      worst = std::max(worst, gap(Vec2(page.channel(x, y, 0), page.channel(x, y, 1)), place));
    }
  }
  CHECK(worst < 0.9);
}

TEST_CASE("stripes that are halved along either axis average to 188, and stay sharp along the other") {
  for (const int axis : {0, 1}) {
    glm::ivec2 size(70);
    size[axis] *= 2;
    const Picture stripes(size, [&](int x, int y) {
      const glm::ivec2 at(x, y);
      return kOpaque | (at[axis] % 2 == 0 ? 0xFFU : 0) | (at[1 - axis] % 2 == 0 ? 0xFF00U : 0);
    });
    const Picture wanted({70, 70},
                         [&](int x, int y) { return kOpaque | 188U | ((axis == 0 ? y : x) % 2 == 0 ? 0xFF00U : 0); });
    CHECK((rectified(stripes, quadOf({Vec2(0), size}), {70, 70}).pixels == wanted.pixels));
  }
}

TEST_CASE("neighbouring taps may lie at opposite ends of a large picture") {
  const Picture grey({800, 800}, [](int /*x*/, int /*y*/) { return 0xFF808080U; });
  const Picture below({300, 300}, [](int /*x*/, int /*y*/) { return 0xFF808080U; });
  const Quad crossed{{{5, 5}, {290, 20}, {10, 280}, {295, 290}}};
  CHECK((drawn(grey, crossed, WarpMode::Bilinear, below).pixels == below.pixels));
}

TEST_CASE("what lies outside the photo is transparent, and transparent pixels leave no fringe") {
  const Picture bars({8, 8}, [](int x, int /*y*/) { return x % 2 == 0 ? 0xFF00C8FFU : 0x00FF0000U; });
  const Picture page = rectified(bars, quadOf({{-8, 0}, {8, 8}}), {50, 1});
  for (int x = 0; x < 24; ++x) CHECK(page.pixels[x] == 0);
  for (int x = 26; x < 48; ++x) {
    if (page.channel(x, 0, 3) > 10) CHECK((page.pixels[x] & ~kOpaque) == 0x00C8FFU);
  }
}

TEST_CASE("any quad is covered by exactly its area, and the rest is left alone") {
  Random random(35);
  const Picture white({2, 2}, [](int /*x*/, int /*y*/) { return 0xFFFFFFFFU; });
  for (int i = 0; i < 20; ++i) {
    const Quad quad{40.0 + random.vec2(39), 40.0 + random.vec2(39), 40.0 + random.vec2(39), 40.0 + random.vec2(39)};
    const Picture black({80, 80}, [](int /*x*/, int /*y*/) { return kOpaque; });
    double area = 0;
    forEachLoop(quad, [&](std::span<const Vec2> loop) {
      double twice = 0;
      for (std::size_t k = 0; k < loop.size(); ++k) twice += cross(loop[k], loop[(k + 1) % loop.size()]);
      area += std::abs(twice) / 2;
    });
    double covered = 0;
    for (const std::uint32_t pixel : drawn(white, quad, WarpMode::Perspective, black).pixels)
      covered += (pixel & 0xFFU) / 255.0;
    CHECK(std::abs(covered - area) < 0.2);
  }
}

TEST_CASE("with no size given, no side of the page loses detail") {
  PageDesc desc = tiltedPage();
  desc.imageFocalLength = 3000;
  const PagePlan plan = must(planPage(desc));
  CHECK(plan.size.x == 1826);
  CHECK(std::abs(plan.size.y - 1826.2 * 1.414) < 2);
}

TEST_CASE("a paper sets the proportions, upright or on its side, and a dpi the size") {
  PageDesc desc = tiltedPage();
  CHECK(must(planPage(desc)).shape.estimated);
  desc.paper = Paper::A4;
  desc.dpi = 300;
  CHECK(must(planPage(desc)).size == glm::ivec2(2480, 3508));
  CHECK(!must(planPage(desc)).shape.estimated);
  desc.paper = Paper::Letter;
  std::ranges::rotate(desc.corners, desc.corners.begin() + 1);
  CHECK(must(planPage(desc)).size == glm::ivec2(3300, 2550));
}

TEST_CASE("a page that cannot be made is refused") {
  PageDesc desc = tiltedPage();
  desc.dpi = 300;
  CHECK(failsWith(planPage(desc), "dpi must come with a paper"));
  desc = tiltedPage();
  desc.width = 60'000;
  CHECK(failsWith(planPage(desc), "the result", ErrorCode::LimitExceeded));
  std::swap(desc.corners[0], desc.corners[1]);
  CHECK(failsWith(planPage(desc), "convex"));
}

}  // namespace
}  // namespace mw::testing
