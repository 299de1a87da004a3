#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "math/types.h"

namespace mw {

/// Where the unit square's corners (0, 0), (1, 0), (1, 1) and (0, 1) lie. Either winding.
using Quad = std::array<Vec2, 4>;

enum class QuadShape : std::uint8_t { Convex, Concave, Crossed, Degenerate };
enum class WarpMode : std::uint8_t { Perspective, Bilinear };

Quad quadOf(const Rect& rect);

/// A straight angle or two corners in one place count as concave; an outline without area is degenerate.
QuadShape shapeOf(const Quad& quad);

/// The two triangles of a crossed quad. Each starts with the crossing and runs in the quad's own direction.
std::array<std::array<Vec2, 3>, 2> lobesOf(const Quad& crossed);

/// Calls `use` with each loop of corners that a quad fills: itself, or its two lobes.
void forEachLoop(const Quad& quad, auto use) {
  if (shapeOf(quad) != QuadShape::Crossed) return use(std::span<const Vec2>(quad));
  for (const auto& lobe : lobesOf(quad)) use(std::span<const Vec2>(lobe));
}

/// The map between the unit square and a quad. It is worked relative to the first corner, so it is as exact far from
/// the origin as near it. Only a convex quad has a perspective; any other is mapped bilinearly.
class QuadMap {
 public:
  QuadMap(const Quad& quad, WarpMode wanted);

  [[nodiscard]] const Quad& corners() const { return corners_; }
  [[nodiscard]] QuadShape shape() const { return shape_; }
  [[nodiscard]] WarpMode mode() const { return mode_; }

  /// Both directions go on past a convex quad, as far as the horizon or the fold, and are empty for a degenerate one.
  [[nodiscard]] std::optional<Vec2> toQuad(const Vec2& uv) const;
  [[nodiscard]] std::optional<Vec2> toSquare(const Vec2& point) const;

  /// In bilinear mode: as `toSquare`, but a point outside the outline gets a place on the square's edge.
  [[nodiscard]] Vec2 nearestInSquare(const Vec2& point) const;

  /// The columns are the derivatives of `toQuad` along u and v.
  [[nodiscard]] Mat2 jacobian(const Vec2& uv) const;

  /// In perspective: takes (u, v, 1) to the homogeneous offset from the first corner, with w > 0 on the quad.
  [[nodiscard]] const Mat3& offsetFromSquare() const { return offsetFromSquare_; }

  /// In bilinear mode: the offset from the first corner is this times (u, v, uv).
  [[nodiscard]] const glm::dmat3x2& bilinearTerms() const { return bilinearTerms_; }

  /// In bilinear mode: a line over offsets, whose sign at a point is the Jacobian's sign there.
  [[nodiscard]] const Vec3& orientationLine() const { return orientationLine_; }

 private:
  [[nodiscard]] std::optional<Vec2> solveBilinear(const Vec2& offset) const;
  [[nodiscard]] Vec3 findOrientationLine() const;

  Quad corners_;
  QuadShape shape_;
  WarpMode mode_;
  glm::dmat3x2 bilinearTerms_{};
  Vec3 orientationLine_{};
  Mat3 offsetFromSquare_{1};
  Mat3 squareFromOffset_{1};
};

}  // namespace mw
