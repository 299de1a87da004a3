// Heckbert, "Fundamentals of Texture Mapping and Image Warping", 1989, section 2.2.
#include "math/quad.h"

#include <algorithm>
#include <cmath>

#include "math/polygon.h"

namespace mw {
namespace {

/// Twice the signed area of the triangle at this corner, which is also the bilinear map's Jacobian there.
double turnAt(const Quad& quad, int corner) {
  return cross(quad[(corner + 1) % 4] - quad[corner], quad[(corner + 3) % 4] - quad[corner]);
}

/// A distance that rounding of the corners could account for.
double toleranceOf(const Quad& quad) {
  return 1e-12 * glm::length(boundsOf(quad).size()) + 1e-15 * glm::length(quad[0]);
}

}  // namespace

Quad quadOf(const Rect& rect) { return {rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}}; }

QuadShape shapeOf(const Quad& quad) {
  const double noArea = toleranceOf(quad) * glm::length(boundsOf(quad).size());
  int left = 0;
  int right = 0;
  for (int corner = 0; corner < 4; ++corner) {
    left += static_cast<int>(turnAt(quad, corner) > noArea);
    right += static_cast<int>(turnAt(quad, corner) < -noArea);
  }
  if (left == 4 || right == 4) return QuadShape::Convex;
  if (left == 2 && right == 2) return QuadShape::Crossed;
  return std::abs(signedArea(quad)) > noArea ? QuadShape::Concave : QuadShape::Degenerate;
}

std::array<std::array<Vec2, 3>, 2> lobesOf(const Quad& crossed) {
  // An edge is crossed if its ends turn opposite ways.
  const int first = (turnAt(crossed, 0) > 0) != (turnAt(crossed, 1) > 0) ? 0 : 1;
  const Vec2 a = crossed[first];
  const Vec2 b = crossed[first + 1];
  const Vec2 c = crossed[first + 2];
  const Vec2 d = crossed[(first + 3) % 4];
  const Vec2 crossing = a + (b - a) * (cross(c - a, d - c) / cross(b - a, d - c));
  return {{{crossing, b, c}, {crossing, d, a}}};
}

QuadMap::QuadMap(const Quad& quad, WarpMode wanted)
    : corners_(quad), shape_(shapeOf(quad)), mode_(shape_ == QuadShape::Convex ? wanted : WarpMode::Bilinear) {
  const Vec2 alongU = quad[1] - quad[0];
  const Vec2 alongV = quad[3] - quad[0];
  bilinearTerms_ = {alongU, alongV, (quad[2] - quad[1]) - alongV};
  orientationLine_ = findOrientationLine();
  if (mode_ != WarpMode::Perspective) return;

  // A corner's w is in proportion to the triangle that the other three span. Their mean is made 1.
  const double mean = signedArea(quad);
  const double w0 = turnAt(quad, 2) / mean;
  const double w1 = turnAt(quad, 3) / mean;
  const double w3 = turnAt(quad, 1) / mean;
  offsetFromSquare_ = {Vec3(alongU * w1, w1 - w0), Vec3(alongV * w3, w3 - w0), Vec3(0, 0, w0)};
  squareFromOffset_ = glm::inverse(offsetFromSquare_);
}

std::optional<Vec2> QuadMap::toQuad(const Vec2& uv) const {
  if (shape_ == QuadShape::Degenerate) return std::nullopt;
  if (mode_ == WarpMode::Bilinear) return corners_[0] + bilinearTerms_ * Vec3(uv, uv.x * uv.y);
  const Vec3 offset = offsetFromSquare_ * Vec3(uv, 1);
  if (offset.z <= 1e-15 * glm::length(Vec2(offset))) return std::nullopt;
  return corners_[0] + Vec2(offset) / offset.z;
}

std::optional<Vec2> QuadMap::toSquare(const Vec2& point) const {
  if (shape_ == QuadShape::Degenerate) return std::nullopt;
  const Vec2 offset = point - corners_[0];
  if (mode_ == WarpMode::Perspective) {
    const Vec3 uv = squareFromOffset_ * Vec3(offset, 1);
    if (uv.z <= 1e-12 * glm::length(Vec2(uv))) return std::nullopt;
    return Vec2(uv) / uv.z;
  }
  // Outside the outline of a folded quad the picture lies double or not at all, and is not drawn.
  if (shape_ != QuadShape::Convex && !contains(corners_, point) &&
      distanceToOutline(corners_, point) > 8 * toleranceOf(corners_)) {
    return std::nullopt;
  }
  return solveBilinear(offset);
}

Vec2 QuadMap::nearestInSquare(const Vec2& point) const {
  return glm::clamp(solveBilinear(point - corners_[0]).value_or(Vec2(0)), 0.0, 1.0);
}

Mat2 QuadMap::jacobian(const Vec2& uv) const {
  if (mode_ == WarpMode::Bilinear) {
    return {bilinearTerms_[0] + bilinearTerms_[2] * uv.y, bilinearTerms_[1] + bilinearTerms_[2] * uv.x};
  }
  const Mat3& h = offsetFromSquare_;
  const Vec3 at = h * Vec3(uv, 1);
  const Vec2 offset = Vec2(at) / at.z;
  return Mat2(Vec2(h[0]) - offset * h[0].z, Vec2(h[1]) - offset * h[1].z) / at.z;
}

Vec3 QuadMap::findOrientationLine() const {
  if (shape_ != QuadShape::Crossed) return {0, 0, signedArea(corners_) > 0 ? 1 : -1};
  // The lobes lie in opposite wedges, so the line square to their bisector parts them.
  const auto lobe = lobesOf(corners_)[0];
  const Vec2 intoLobe = glm::normalize(glm::normalize(lobe[1] - lobe[0]) + glm::normalize(lobe[2] - lobe[0]));
  return Vec3(intoLobe, -glm::dot(intoLobe, lobe[0] - corners_[0])) * (signedArea(lobe) > 0 ? 1.0 : -1.0);
}

// shaders/quad_map.glsl solves the same way for each pixel.
std::optional<Vec2> QuadMap::solveBilinear(const Vec2& offset) const {
  const Vec2 alongU = bilinearTerms_[0];
  const Vec2 alongV = bilinearTerms_[1];
  const Vec2 twist = bilinearTerms_[2];
  // a v² + b v + c = 0. At a root its derivative is the map's Jacobian, whose sign therefore picks the root.
  const double a = cross(twist, alongV);
  const double b = cross(alongU, alongV) + cross(offset, twist);
  const double c = cross(offset, alongU);
  const double discriminant = b * b - 4 * a * c;
  if (shape_ == QuadShape::Convex && discriminant < 0) return std::nullopt;

  const double jacobian =
      std::copysign(std::sqrt(std::max(discriminant, 0.0)), glm::dot(orientationLine(), Vec3(offset, 1)));
  // Of the two forms of that root, this takes the one that does not cancel.
  double v = b * jacobian > 0 ? -2 * c / (b + jacobian) : (jacobian - b) / (2 * a);
  if (!std::isfinite(v)) {
    if (shape_ == QuadShape::Convex) return std::nullopt;
    v = 0;  // A whole side of the square has collapsed onto this point.
  }
  const Vec2 edge = alongU + twist * v;
  const double lengthSquared = glm::dot(edge, edge);
  return Vec2(lengthSquared > 0 ? glm::dot(offset - alongV * v, edge) / lengthSquared : 0, v);
}

}  // namespace mw
