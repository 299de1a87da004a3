#include "math/control_mesh.h"

#include <algorithm>
#include <cmath>

#include "base/check.h"

namespace mw {
namespace {

Result<> checkCount(glm::ivec2 count) {
  return Check()
      .between("mesh.columns", count.x, 2, ControlMesh::kMostPoints)
      .between("mesh.rows", count.y, 2, ControlMesh::kMostPoints)
      .result();
}

/// Runs through `pointAt(0)` to `pointAt(count - 1)` as t goes from 0 to 1, and goes on straight past both ends.
Vec2 spline(double t, int count, const auto& pointAt) {
  const double along = t * (count - 1);
  const int span = static_cast<int>(std::clamp(std::floor(along), 0.0, count - 2.0));
  const double s = std::clamp(along - span, 0.0, 1.0);
  const Vec2 from = pointAt(span);
  const Vec2 step = pointAt(span + 1) - from;
  const Vec2 leaving = span > 0 ? 0.5 * (from + step - pointAt(span - 1)) : step;
  const Vec2 arriving = span + 2 < count ? 0.5 * (pointAt(span + 2) - from) : step;
  return from + (along - span) * step + s * (1 - s) * ((1 - s) * (leaving - step) - s * (arriving - step));
}

}  // namespace

Result<ControlMesh> ControlMesh::create(glm::ivec2 count, const std::optional<ControlMesh>& shape) {
  MW_TRY(checkCount(count));
  ControlMesh mesh{.count = count};
  for (int y = 0; y < count.y; ++y) {
    for (int x = 0; x < count.x; ++x) {
      const Vec2 uv = Vec2(x, y) / Vec2(count - 1);
      mesh.points.push_back(shape ? shape->bend(uv) : uv);
    }
  }
  return mesh;
}

Vec2 ControlMesh::bend(const Vec2& uv) const {
  return spline(uv.y, count.y,
                [&](int y) { return spline(uv.x, count.x, [&](int x) { return points[y * count.x + x]; }); });
}

std::optional<Vec2> ControlMesh::unbend(const Vec2& bent) const {
  constexpr double kStep = 1e-6;
  const auto nearest =
      std::ranges::min_element(points, {}, [&](const Vec2& point) { return glm::distance(point, bent); });
  const auto index = static_cast<int>(nearest - points.begin());
  Vec2 uv = Vec2(glm::ivec2(index % count.x, index / count.x)) / Vec2(count - 1);
  // Newton's method.
  for (int round = 0; round < 30 && std::isfinite(uv.x + uv.y); ++round) {
    const Vec2 here = bend(uv);
    if (glm::distance(here, bent) < 1e-12) return uv;
    uv -=
        glm::inverse(Mat2(bend(uv + Vec2(kStep, 0)) - here, bend(uv + Vec2(0, kStep)) - here) / kStep) * (here - bent);
  }
  return std::nullopt;
}

Result<> validate(const ControlMesh& mesh) {
  MW_TRY(checkCount(mesh.count));
  Check check;
  check.that(std::cmp_equal(mesh.points.size(), mesh.count.x * mesh.count.y),
             "mesh.points must hold columns × rows points");
  for (const Vec2& point : mesh.points) check.finite("mesh.points", point);
  return check.result();
}

}  // namespace mw
