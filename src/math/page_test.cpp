#include "math/page.h"

#include <cmath>

#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr Vec2 kPhoto(4000, 3000);
constexpr Quad kTilted{{{1432.4, 932.4}, {2567.6, 932.4}, {2913.1, 2413.1}, {1086.9, 2413.1}}};
constexpr Quad kTurned{{{1749.8, 851.6}, {2856.9, 1079.9}, {2440.7, 2641.9}, {809.8, 2083.6}}};

TEST_CASE("a page with two parallel edges needs the focal length, and is an estimate without it") {
  const PageShape known = measurePage(kTilted, {kPhoto, 3000});
  CHECK(std::abs(1 / known.aspect - 1.414) < 1e-3);
  CHECK(!known.estimated);
  const PageShape guessed = measurePage(kTilted, {.imageSize = kPhoto});
  CHECK(guessed.estimated);
  CHECK(std::abs(1 / guessed.aspect - 1.414) < 0.1);
}

TEST_CASE("a page at an angle tells the focal length, against Exif but not against the caller") {
  for (const Lens& lens : {Lens{.imageSize = kPhoto}, Lens{kPhoto, 1800}}) {
    const PageShape shape = measurePage(kTurned, lens);
    CHECK(std::abs(1 / shape.aspect - 1.414) < 1e-3);
    CHECK(std::abs(shape.focalLength - 3000) < 3);
    CHECK(!shape.estimated);
  }
  CHECK(measurePage(kTurned, {kPhoto, 1800, true}).focalLength == 1800);
}

TEST_CASE("a page seen head-on is no estimate") {
  const PageShape shape = measurePage(quadOf({{100, 200}, {1300, 1000}}), {.imageSize = kPhoto});
  CHECK(shape.aspect == doctest::Approx(1.5));
  CHECK(!shape.estimated);
}

TEST_CASE("any rectangle before any camera has its true proportions, unless they are called an estimate") {
  Random random(31);
  int certain = 0;
  for (int i = 0; i < 300; ++i) {
    const double focal = random.between(2000, 6000);
    const double aspect = random.between(0.5, 2);
    const Vec3 normal = glm::normalize(Vec3(random.vec2(0.9), 1));
    const Vec3 across = glm::normalize(glm::cross(Vec3(random.vec2(1), 0), normal));
    const Vec3 centre(random.vec2(0.5), 4);
    Quad corners = quadOf({Vec2(-0.5), Vec2(0.5)});
    for (Vec2& corner : corners) {
      const Vec3 point = centre + corner.x * aspect * across + corner.y * glm::cross(normal, across);
      corner = 0.5 * kPhoto + focal * Vec2(point) / point.z;
    }
    CHECK(measurePage(corners, {kPhoto, focal}).aspect == doctest::Approx(aspect));
    if (const PageShape shape = measurePage(corners, {.imageSize = kPhoto}); !shape.estimated) {
      ++certain;
      CHECK(std::abs(shape.aspect / aspect - 1) < 0.015);
    }
  }
  CHECK(certain > 100);
}

}  // namespace
}  // namespace mw::testing
