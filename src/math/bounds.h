#pragma once

#include <algorithm>
#include <span>

#include "math/plane.h"

namespace mw {

struct Interval {
  double low = kInfinity;
  double high = -kInfinity;

  [[nodiscard]] double size() const { return high - low; }
  void include(const Interval& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
  }
};

/// What a sphere and an oriented box about one centre have in common: tight for round things and for slabs alike.
struct Bounds {
  Vec3 centre{0};
  double radius = 0;
  Mat3 halfAxes{0};

  static Bounds around(std::span<const glm::vec3> points);
  [[nodiscard]] Bounds transformed(const Mat4& affine) const;

  /// The signed distances that points inside can have from a normalized plane.
  [[nodiscard]] Interval distancesFrom(const Plane& plane) const {
    const double middle = signedDistance(plane, centre);
    const double reach = std::min(radius, glm::dot(glm::abs(Vec3(plane) * halfAxes), Vec3(1)));
    return {middle - reach, middle + reach};
  }

  /// A quick test that it is nowhere near the back of a normalized plane. False says nothing.
  [[nodiscard]] bool clears(const Plane& plane) const { return signedDistance(plane, centre) > 1.25 * radius; }

  /// False only if it is wholly behind one of these normalized planes.
  [[nodiscard]] bool mayBeInFrontOf(std::span<const Plane> planes) const {
    return std::ranges::all_of(planes, [&](const Plane& plane) {
      const double middle = signedDistance(plane, centre);
      return middle >= 0 || (middle >= -radius && distancesFrom(plane).high >= 0);
    });
  }
};

/// A box along the axes.
struct Box {
  void include(const Vec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void include(const Bounds& bounds);
  [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
  [[nodiscard]] Vec3 centre() const { return 0.5 * (low + high); }
  [[nodiscard]] Vec3 size() const { return high - low; }
  [[nodiscard]] Bounds bounds() const {
    const Vec3 half = 0.5 * size();
    return {centre(), glm::length(half), Mat3(half.x, 0, 0, 0, half.y, 0, 0, 0, half.z)};
  }

  Vec3 low{kInfinity};
  Vec3 high{-kInfinity};
};

}  // namespace mw
