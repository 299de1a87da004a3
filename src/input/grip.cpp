#include "input/grip.h"

namespace mw {

int countOf(const Sheet& sheet, GripPart part) {
  switch (part) {
    case GripPart::Body: return 1;
    case GripPart::MeshPoint: return sheet.mesh ? static_cast<int>(sheet.mesh->points.size()) : 0;
    case GripPart::MaskPoint: return static_cast<int>(sheet.mask.size());
    case GripPart::Ring: return 0;
    default: return 4;
  }
}

Vec2 positionOf(const Sheet& sheet, const Grip& grip) {
  const Quad& corners = sheet.corners;
  switch (grip.part) {
    case GripPart::Corner: return corners[grip.index];
    case GripPart::Edge: return 0.5 * (corners[grip.index] + corners[(grip.index + 1) % 4]);
    case GripPart::MaskPoint: return sheet.mask[grip.index];
    default:
      const Vec2 uv = grip.part == GripPart::MeshPoint && sheet.mesh ? sheet.mesh->points[grip.index] : Vec2(0.5);
      return QuadMap(corners, sheet.mode).toQuad(uv).value_or(corners[0]);
  }
}

void moveGrip(Sheet& sheet, const Sheet& start, const Grip& grip, const Vec2& offset) {
  // A program may have changed the sheet under the pointer.
  if (countOf(sheet, grip.part) != countOf(start, grip.part)) return;
  if (grip.part == GripPart::MaskPoint) {
    sheet.mask[grip.index] = start.mask[grip.index] + offset;
  } else if (grip.part != GripPart::MeshPoint) {
    const int count = std::array{4, 1, 2}[std::to_underlying(grip.part)];
    for (int i = grip.index; i < grip.index + count; ++i) sheet.corners[i % 4] = start.corners[i % 4] + offset;
  } else if (sheet.mesh && start.mesh) {
    const auto uv = QuadMap(sheet.corners, sheet.mode).toSquare(positionOf(start, grip) + offset);
    if (uv) sheet.mesh->points[grip.index] = offset == Vec2(0) ? start.mesh->points[grip.index] : *uv;
  }
}

}  // namespace mw
