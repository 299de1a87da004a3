#include "math/triangulate.h"

#include <algorithm>
#include <cmath>

#include "math/polygon.h"

namespace mw {
namespace {

/// Tells left (+1) from right (-1), and calls it straight (0) where rounding could have decided.
struct SideTest {
  double tolerance;

  int operator()(const Vec2& from, const Vec2& to, const Vec2& point) const {
    const double twiceArea = cross(to - from, point - from);
    if (std::abs(twiceArea) <= tolerance) return 0;
    return twiceArea > 0 ? 1 : -1;
  }
};

bool crossesItself(std::span<const Vec2> ring, SideTest side) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec2& a = ring[i];
    const Vec2& b = ring[(i + 1) % ring.size()];
    for (std::size_t j = 1; j < i; ++j) {
      const Vec2& c = ring[j - 1];
      const Vec2& d = ring[j];
      if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return true;
    }
  }
  return false;
}

bool isEar(std::span<const Vec2> ring, const Vec2& a, const Vec2& b, const Vec2& c, SideTest side) {
  return std::ranges::none_of(ring, [&](const Vec2& p) {
    return side(c, a, p) >= 0 && side(a, b, p) >= 0 && side(b, c, p) >= 0 && p != a && p != b && p != c;
  });
}

}  // namespace

std::optional<List<Vec2>> triangulate(std::span<const Vec2> polygon) {
  const Vec2 size = boundsOf(polygon).size();
  const SideTest side{1e-14 * glm::dot(size, size)};
  if (crossesItself(polygon, side)) return std::nullopt;

  List<Vec2> ring(polygon);
  if (signedArea(ring) < 0) std::ranges::reverse(ring);

  List<Vec2> corners;
  std::size_t passedOver = 0;
  for (std::size_t i = 0; ring.size() >= 3; ++i) {
    i %= ring.size();
    const Vec2 a = ring[(i + ring.size() - 1) % ring.size()];
    const Vec2 b = ring[i];
    const Vec2 c = ring[(i + 1) % ring.size()];
    const int turn = side(a, b, c);
    if (turn < 0 || (turn > 0 && !isEar(ring, a, b, c, side))) {
      if (++passedOver > ring.size()) return std::nullopt;  // It crosses itself right at a corner.
      continue;
    }
    if (turn > 0) {
      for (const Vec2& corner : {a, b, c}) corners.push_back(corner);
    }
    // The loop then skips a corner, which keeps triangles fat and the number of rounds logarithmic.
    std::copy(&ring[i] + 1, ring.end(), &ring[i]);
    ring.pop_back();
    passedOver = 0;
  }
  return corners;
}

}  // namespace mw
