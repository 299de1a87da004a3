#pragma once

#include <array>
#include <glm/glm.hpp>
#include <limits>

// All geometry is in doubles until it is uploaded. Matrices are named `toFrom`, so that products check by eye.
namespace mw {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Mat2 = glm::dmat2;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Positive when `b` lies counter-clockwise of `a`, with y up.
inline double cross(const Vec2& a, const Vec2& b) { return a.x * b.y - a.y * b.x; }

inline Vec4 row(const Mat4& m, int index) { return {m[0][index], m[1][index], m[2][index], m[3][index]}; }

inline void setRow(Mat4& m, int index, const Vec4& values) {
  for (int column = 0; column < 4; ++column) m[column][index] = values[column];
}

/// With the divide by w.
inline Vec3 transformPoint(const Mat4& m, const Vec3& point) {
  const Vec4 moved = m * Vec4(point, 1);
  return Vec3(moved) / moved.w;
}

inline Mat3 translation2d(const Vec2& offset) { return {1, 0, 0, 0, 1, 0, offset.x, offset.y, 1}; }

struct Rect {
  Vec2 low{kInfinity};
  Vec2 high{-kInfinity};

  void include(const Vec2& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void include(const Rect& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  [[nodiscard]] Rect grown(double margin) const { return {low - margin, high + margin}; }
  [[nodiscard]] Vec2 size() const { return high - low; }
  [[nodiscard]] Vec2 at(const Vec2& fractions) const { return low + fractions * size(); }
  [[nodiscard]] Vec2 fractionsOf(const Vec2& point) const { return (point - low) / size(); }
};

inline constexpr Rect kUnitSquare{Vec2(0), Vec2(1)};
inline constexpr Rect kWholePlane{Vec2(-kInfinity), Vec2(kInfinity)};

struct PixelRect {
  [[nodiscard]] std::array<PixelRect, 2> halves(int axis) const {
    std::array parts{*this, *this};
    parts[0].size[axis] /= 2;
    parts[1].origin[axis] += parts[0].size[axis];
    parts[1].size[axis] -= parts[0].size[axis];
    return parts;
  }

  /// The part of it that is in `inner`, and then the four bands that are left.
  [[nodiscard]] std::array<PixelRect, 5> cutAround(const PixelRect& inner) const {
    std::array<PixelRect, 5> parts{*this};
    for (int axis = 0; axis < 2; ++axis) {
      const int end = origin[axis] + size[axis];
      const int low = glm::clamp(inner.origin[axis], origin[axis], end);
      const int high = glm::clamp(inner.origin[axis] + inner.size[axis], low, end);
      PixelRect& before = parts[2 * axis + 1] = parts[0];
      PixelRect& after = parts[2 * axis + 2] = parts[0];
      before.size[axis] = low - origin[axis];
      after.origin[axis] = high;
      after.size[axis] = end - high;
      parts[0].origin[axis] = low;
      parts[0].size[axis] = high - low;
    }
    return parts;
  }

  glm::ivec2 origin;
  glm::ivec2 size;
};

}  // namespace mw
