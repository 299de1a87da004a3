#pragma once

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

struct Rect {
  Vec2 low{kInfinity};
  Vec2 high{-kInfinity};

  void include(const Vec2& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] Vec2 size() const { return high - low; }
};

}  // namespace mw
