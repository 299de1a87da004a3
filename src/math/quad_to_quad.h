#pragma once

#include <cmath>
#include <span>

#include "math/quad.h"

namespace mw {

/// Takes one quad to another, by way of the unit square.
struct QuadToQuad {
  [[nodiscard]] std::optional<Vec2> operator()(const Vec2& point) const {
    if (!homography) return from.toSquare(point).and_then([&](const Vec2& uv) { return to.toQuad(uv); });
    const Vec2 moved = project(*homography, from.corners()[0], to.corners()[0], point);
    return std::isnan(moved.x) ? std::nullopt : std::optional(moved);
  }

  /// With a homography between offsets from two origins. At and past the horizon it gives NaN.
  static Vec2 project(const Mat3& h, const Vec2& origin, const Vec2& newOrigin, const Vec2& point) {
    const Vec3 moved = h * Vec3(point - origin, 1);
    const bool isSeen = moved.z > 1e-12 * (std::abs(moved.x) + std::abs(moved.y));
    return newOrigin + Vec2(moved) / (isSeen ? moved.z : double{NAN});
  }

  /// In place. A point that has no image becomes NaN.
  void mapAll(std::span<Vec2> points) const;

  /// The whole map as one matrix, with w > 0 inside the quads. None unless both are in perspective.
  [[nodiscard]] std::optional<Mat3> matrix() const {
    return homography.transform(
        [&](const Mat3& h) { return translation2d(to.corners()[0]) * h * translation2d(-from.corners()[0]); });
  }

  QuadMap from;
  QuadMap to;
  /// Between offsets from the first corners.
  std::optional<Mat3> homography = from.mode() == WarpMode::Perspective && to.mode() == WarpMode::Perspective
                                       ? std::optional(to.offsetFromSquare() * glm::inverse(from.offsetFromSquare()))
                                       : std::nullopt;
};

}  // namespace mw
