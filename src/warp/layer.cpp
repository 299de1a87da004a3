#include "warp/layer.h"

#include "base/check.h"

namespace mw {
namespace {

/// Puts each (u, v) of the picture where `symmetry(u, v)` was. The symmetry must be its own inverse.
void reflect(LayerDesc& desc, Vec2 (*symmetry)(const Vec2&)) {
  const LayerDesc before = desc;
  const Quad square = quadOf(kUnitSquare);
  const auto middleOf = [&](int edge) { return 0.5 * (square[edge] + square[(edge + 1) % 4]); };
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      if (symmetry(square[i]) == square[j]) desc.sheet.corners[i] = before.sheet.corners[j];
      if (symmetry(middleOf(i)) == middleOf(j)) desc.softEdges[i] = before.softEdges[j];
    }
  }
  const bool transposes = symmetry({0, 0}).x == symmetry({1, 0}).x;
  if (transposes && desc.aspect) desc.aspect = 1 / *desc.aspect;
  if (!desc.sheet.mesh || !before.sheet.mesh) return;

  ControlMesh& mesh = *desc.sheet.mesh;
  const ControlMesh& old = *before.sheet.mesh;
  if (transposes) std::swap(mesh.count.x, mesh.count.y);
  for (int i = 0; i < mesh.count.x * mesh.count.y; ++i) {
    const Vec2 uv = Vec2(glm::ivec2(i % mesh.count.x, i / mesh.count.x)) / Vec2(mesh.count - 1);
    const glm::ivec2 from = glm::round(symmetry(uv) * Vec2(old.count - 1));
    mesh.points[i] = symmetry(old.points[from.y * old.count.x + from.x]);
  }
}

}  // namespace

Result<> validate(const LayerDesc& desc) {
  if (desc.sheet.mesh) MW_TRY(validate(*desc.sheet.mesh));
  Check check;
  check.finite("corners", desc.sheet.corners)
      .atMost("the number of points in mask", desc.sheet.mask.size(), Sheet::kMostMaskPoints);
  for (const Vec2& point : desc.sheet.mask) check.finite("mask", point);
  for (int i = 0; i < 3; ++i) check.notNegative("tint", desc.tint[i]);
  for (int i = 0; i < 4; ++i) check.between("softEdges", desc.softEdges[i], 0, 1);
  if (const auto& quad = desc.sourceCorners) {
    check.finite("sourceCorners", *quad)
        .that(shapeOf(*quad) != QuadShape::Degenerate, "sourceCorners must enclose an area");
  }
  return check.positive("aspect", desc.aspect.value_or(1))
      .between("opacity", desc.opacity, 0, 1)
      .notNegative("brightness", desc.brightness)
      .notNegative("feather", desc.feather)
      .positive("gamma", desc.gamma)
      .result();
}

void flipHorizontally(LayerDesc& desc) {
  reflect(desc, [](const Vec2& uv) { return Vec2(1 - uv.x, uv.y); });
}

void turnClockwise(LayerDesc& desc, int quarters) {
  for (int left = (quarters % 4 + 4) % 4; left > 0; --left) {
    flipHorizontally(desc);
    reflect(desc, [](const Vec2& uv) { return Vec2(uv.y, uv.x); });
  }
}

}  // namespace mw
