#include "warp/quad_plan.h"

#include "math/polygon.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

Sampling samplingFor(const Vec2& onTarget) {
  return chooseSampling({quadOf({Vec2(0), onTarget}), WarpMode::Perspective},
                        {quadOf({Vec2(0), Vec2(1000)}), WarpMode::Perspective});
}

TEST_CASE("the sampler is the cheapest that covers the footprint") {
  CHECK(!samplingFor({1000, 3000}).mipmapped());
  CHECK(samplingFor({200, 200}).levels == 4);
  CHECK(samplingFor({240, 260}).oneLevel);
  CHECK(!samplingFor({180, 180}).oneLevel);
  CHECK(!samplingFor({300, 300}).oneLevel);
  CHECK(!samplingFor({500, 125}).oneLevel);
  CHECK(samplingFor({200, 200}).anisotropy == 1);
  CHECK(samplingFor({500, 130}).anisotropy == 4);
  CHECK(samplingFor({4000, 400}).anisotropy == 3);
  CHECK(samplingFor({1000, 2}).anisotropy == 16);
}

TEST_CASE("only pixels that lie exactly on texels go unfiltered") {
  const auto nearest = [](const Quad& onTarget) {
    return chooseSampling({onTarget, WarpMode::Perspective}, {quadOf({Vec2(0), Vec2(5)}), WarpMode::Perspective})
        .nearest;
  };
  CHECK(nearest(quadOf({{7, -3}, {12, 2}})));
  CHECK(nearest({{{5, 0}, {5, 5}, {0, 5}, {0, 0}}}));
  CHECK(!nearest(quadOf({{0.5, 0}, {5.5, 5}})));
  CHECK(!nearest(quadOf({{0, 0}, {10, 5}})));
  CHECK(!nearest(quadOf({{0, 0}, {5e9, 5e9}})));
  CHECK(!nearest({{{0, 0}, {4, 3}, {1, 7}, {-3, 4}}}));
}

TEST_CASE("the cover holds every touched pixel, and its interior only whole ones") {
  Random random(13);
  int interiors = 0;
  for (int i = 0; i < 400; ++i) {
    const Quad quad{50.0 + random.vec2(45), 50.0 + random.vec2(45), 50.0 + random.vec2(45), 50.0 + random.vec2(45)};
    const auto [outer, inner] = coverOf({quad, WarpMode::Perspective}, Vec2(100));
    interiors += static_cast<int>(inner.has_value());
    for (int k = 0; k < 200; ++k) {
      const Vec2 centre = glm::floor(50.0 + random.vec2(50)) + 0.5;
      const bool touched = contains(quad, centre + random.vec2(0.5));
      if (touched) CHECK(contains(outer, centre));
      if (inner && contains(*inner, centre)) CHECK(touched);
    }
  }
  CHECK(interiors > 50);
}

}  // namespace
}  // namespace mw::testing
