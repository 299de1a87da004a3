#include "math/triangulate.h"

#include <algorithm>

#include "math/polygon.h"
#include "math/transform.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

void checkFills(const std::vector<Vec2>& polygon) {
  const List<Vec2> corners = must(triangulate(polygon));
  double area = 0;
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const auto triangle = std::span(corners).subspan(i, 3);
    area += std::abs(signedArea(triangle));
    CHECK(contains(polygon, (triangle[0] + triangle[1] + triangle[2]) / 3.0));
  }
  CHECK(area == doctest::Approx(std::abs(signedArea(polygon))).epsilon(1e-12));
}

TEST_CASE("random stars are filled exactly, in either winding") {
  Random random(9);
  for (int i = 0; i < 100; ++i) {
    std::vector<Vec2> star(4 + random.below(40));
    for (std::size_t k = 0; k < star.size(); ++k)
      star[k] = unitVector(360.0 * k / star.size()) * random.between(0.1, 3);
    if (random.coin()) std::ranges::reverse(star);
    checkFills(star);
  }
}

TEST_CASE("outlines as people write them") {
  checkFills({{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}});          // closed by a repeated point
  checkFills({{0, 0}, {1, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 1}, {0, 2}});  // doubled and straight points
  checkFills(
      {{0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}});  // a comb
  checkFills({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}});  // a frame with a slit
}

TEST_CASE("a crossed outline is refused") {
  CHECK(!triangulate(std::vector<Vec2>{{0, 0}, {1, 1}, {1, 0}, {0, 1}}));
  CHECK(!triangulate(std::vector<Vec2>{{0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}}));  // right at a corner
}

TEST_CASE("a hull holds every point, and clipping keeps what is in front") {
  ConvexHull builder;
  const std::vector<Vec2> points{{1, 1}, {2, 2}, {0, 0}, {1, 0}, {2, 0}, {0, 2}, {2, 2}, {0, 1}};
  CHECK(std::ranges::equal(builder.of(points), std::vector<Vec2>{{0, 0}, {2, 0}, {2, 2}, {0, 2}}));

  PolygonClipper clipper;
  const std::vector<Vec3> square{{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}};
  CHECK(std::ranges::equal(clipper.clip(square, std::vector<Plane>{{-1, 0, 0, 1}}),
                           std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 2, 0}, {0, 2, 0}}));
  CHECK(clipper.clip(square, std::vector<Plane>{{1, 0, 0, -3}, {0, 1, 0, 0}}).empty());
}

}  // namespace
}  // namespace mw::testing
