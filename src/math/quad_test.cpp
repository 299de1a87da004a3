#include "math/quad.h"

#include <algorithm>

#include "math/polygon.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr Quad kTrapezoid{{{100, 0}, {300, 0}, {400, 400}, {0, 400}}};
constexpr Quad kSquare{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Quad dented(double t) { return {{{0, 0}, {400, 0}, {t, t}, {0, 400}}}; }

TEST_CASE("the centre of a trapezoid, near the origin and 6,000,000 away") {
  for (const double offset : {0.0, 6e6}) {
    Quad quad = kTrapezoid;
    for (Vec2& corner : quad) corner += offset;
    const QuadMap perspective(quad, WarpMode::Perspective);
    const QuadMap bilinear(quad, WarpMode::Bilinear);
    CHECK(gap(must(perspective.toQuad({0.5, 0.5})) - offset, Vec2(200, 400.0 / 3)) < 1e-8);
    CHECK(gap(must(bilinear.toQuad({0.5, 0.5})) - offset, Vec2(200, 200)) < 1e-8);
    CHECK(gap(must(perspective.toSquare(Vec2(200, 400.0 / 3) + offset)), Vec2(0.5)) < 1e-10);
    CHECK(gap(must(bilinear.toSquare(Vec2(200, 200) + offset)), Vec2(0.5)) < 1e-10);
  }
}

TEST_CASE("corners and centre map exactly in all 8 orders, with sides vertical or parallel, or the horizon on y = 0") {
  for (Quad quad : {kTrapezoid, Quad{{{0, 0}, {300, 50}, {300, 200}, {0, 400}}}, Quad{{{0, 0}, {8, 0}, {8, 6}, {0, 6}}},
                    Quad{{{0, 0}, {8, 1}, {11, 7}, {3, 6}}}, Quad{{{300, 400}, {900, 400}, {1200, 800}, {0, 800}}}}) {
    for (int order = 0; order < 8; ++order) {
      std::ranges::rotate(quad, quad.begin() + 1);
      if (order == 4) std::ranges::reverse(quad);
      for (const WarpMode mode : {WarpMode::Perspective, WarpMode::Bilinear}) {
        const QuadMap map(quad, mode);
        for (int i = 0; i < 4; ++i) {
          CHECK(gap(must(map.toQuad(kSquare[i])), quad[i]) < 1e-11);
          CHECK(gap(must(map.toSquare(quad[i])), kSquare[i]) < 1e-13);
        }
      }
      const Vec2 mean = 0.25 * (quad[0] + quad[1] + quad[2] + quad[3]);
      CHECK(gap(must(QuadMap(quad, WarpMode::Bilinear).toSquare(mean)), Vec2(0.5)) < 1e-13);
    }
  }
}

TEST_CASE("shapes") {
  CHECK(shapeOf(dented(201)) == QuadShape::Convex);
  CHECK(shapeOf(dented(200)) == QuadShape::Concave);
  CHECK(shapeOf(dented(100)) == QuadShape::Concave);
  CHECK(shapeOf({{{0, 0}, {400, 0}, {0, 400}, {400, 400}}}) == QuadShape::Crossed);
  CHECK(shapeOf({{{0, 0}, {0, 0}, {4, 4}, {0, 4}}}) == QuadShape::Concave);
  CHECK(shapeOf({{{0.1, 0.3}, {0.2, 0.6}, {0.7, 2.1}, {0.4, 1.2}}}) == QuadShape::Degenerate);
  CHECK(shapeOf({{{0, 0}, {4, 0}, {0, 0}, {0, 4}}}) == QuadShape::Degenerate);
  CHECK(shapeOf({}) == QuadShape::Degenerate);
  CHECK(QuadMap(dented(100), WarpMode::Perspective).mode() == WarpMode::Bilinear);
}

TEST_CASE("there is no point past the horizon, in a notch, or on a degenerate quad") {
  const QuadMap map(kTrapezoid, WarpMode::Perspective);
  CHECK(map.toSquare({200, -399}));
  CHECK(!map.toSquare({200, -400}));
  CHECK(!map.toQuad({0.5, 2.5}));
  CHECK(!QuadMap(dented(100), WarpMode::Bilinear).toSquare({110, 110}));
  CHECK(!QuadMap({}, WarpMode::Bilinear).toQuad({0, 0}));
}

TEST_CASE("every point inside any quad has its place in the square, and the Jacobian is the derivative") {
  Random random(8);
  std::array<int, 4> tried{};
  for (int i = 0; i < 600; ++i) {
    const Quad quad{random.vec2(100), random.vec2(100), random.vec2(100), random.vec2(100)};
    const QuadMap map(quad, random.coin() ? WarpMode::Perspective : WarpMode::Bilinear);
    for (int k = 0; k < 30; ++k) {
      const Vec2 point = random.vec2(100);
      if (!contains(quad, point)) continue;
      ++tried[std::to_underlying(map.shape())];
      const Vec2 uv = must(map.toSquare(point));
      CHECK(gap(uv, glm::clamp(uv, 0.0, 1.0)) < 1e-9);
      CHECK(gap(must(map.toQuad(uv)), point) < 1e-8);
      const Vec2 step(1e-7, -2e-7);
      CHECK(gap(must(map.toQuad(uv + step)) - must(map.toQuad(uv - step)), 2.0 * map.jacobian(uv) * step) < 1e-8);
    }
  }
  CHECK(std::min({tried[0], tried[1], tried[2]}) > 100);
}

TEST_CASE("perspective keeps a diagonal straight") {
  const QuadMap map(kTrapezoid, WarpMode::Perspective);
  for (const double t : {0.1, 0.4, 0.9}) {
    CHECK(std::abs(cross(must(map.toQuad({t, 1 - t})) - kTrapezoid[1], kTrapezoid[3] - kTrapezoid[1])) < 1e-9);
  }
}

}  // namespace
}  // namespace mw::testing
