#include "scene/facings.h"

#include <algorithm>
#include <array>
#include <vector>

#include "math/transform.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr int kSide = 72;

struct Ring {
  /// A torus, which has faces that look toward its centre too.
  Ring(Random& random, double bumps) {
    for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
      const std::uint32_t line = i / kSide;
      const Vec2 around = unitVector(360.0 * line / kSide);
      const Vec2 across = unitVector(360.0 * i / kSide);
      positions.emplace_back(Vec3(around * (2 + across.x), across.y) + Vec3(5, 0, 0) + random.vec3(bumps));
      const std::uint32_t beside = line * kSide + (i + 1) % kSide;
      const auto next = [](std::uint32_t index) { return (index + kSide) % (kSide * kSide); };
      indices.append_range(std::array{i, next(i), next(beside), i, next(beside), beside});
    }
  }

  [[nodiscard]] bool showsFront(std::size_t first, const Vec4& eye) const {
    const Vec3 corner = positions[indices[first]];
    const Vec3 normal =
        glm::cross(Vec3(positions[indices[first + 1]]) - corner, Vec3(positions[indices[first + 2]]) - corner);
    return glm::dot(normal, Vec3(eye) - eye.w * corner) > 0;
  }

  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> indices;
};

TEST_CASE("the runs hold every triangle that faces the eye, and from afar leave out a quarter of all") {
  Random random(5);
  Ring ring(random, 0);
  std::vector<std::uint32_t> before = ring.indices;
  const Facings facings = Facings::sort(ring.positions, ring.indices, {5, 0, 0});
  std::vector<std::uint32_t> after = ring.indices;
  std::ranges::sort(before);
  std::ranges::sort(after);
  CHECK(before == after);

  for (int trial = 0; trial < 30; ++trial) {
    const Vec4 eye = trial % 2 == 0 ? Vec4(random.vec3(1), 0) : Vec4(Vec3(5, 0, 0) + random.vec3(0.3 * trial), 1);
    List<Range> runs;
    facings.appendSeenFrom(eye, runs);
    std::vector<int> drawn(ring.indices.size());
    for (const Range& run : runs) std::ranges::fill(run.of(drawn), 1);
    int missed = 0;
    for (std::size_t i = 0; i < drawn.size(); i += 3)
      missed += static_cast<int>(drawn[i] == 0 && ring.showsFront(i, eye));
    CHECK(missed == 0);
    if (eye.w == 0) CHECK(4 * std::ranges::count(drawn, 0) > std::ssize(drawn));
  }
}

TEST_CASE("a bumpy geometry keeps its order") {
  Random random(6);
  Ring ring(random, 0.1);
  const std::vector<std::uint32_t> before = ring.indices;
  CHECK(Facings::sort(ring.positions, ring.indices, Vec3(0)).empty());
  CHECK(ring.indices == before);
}

}  // namespace
}  // namespace mw::testing
