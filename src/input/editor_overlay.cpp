#include "input/editor_overlay.h"

namespace mw {
namespace {

constexpr double kLoupeRadiusPixels = 56;
/// Between the handle and the loupe: room for a fingertip.
constexpr double kLoupeGapPixels = 44;

/// Above the handle, or where there is no room, to the side that has more.
Overlay::Loupe loupeFor(const Grip& grip, const Workspace& workspace) {
  const Vec2 canvas = workspace.canvasSize;
  const double radius = std::min(kLoupeRadiusPixels * workspace.settings.pixelRatio, std::min(canvas.x, canvas.y) / 3);
  const double distance = radius + kLoupeGapPixels * workspace.settings.pixelRatio;
  const Vec2 handle = workspace.handleOf(grip);
  const Vec2 offset =
      handle.y >= distance + radius ? Vec2(0, -distance) : Vec2(2 * handle.x < canvas.x ? distance : -distance, 0);
  return {glm::clamp(handle + offset, Vec2(radius), canvas - radius), radius,
          workspace.canvasFromStage().apply(positionOf(*workspace.find(grip.sheet), grip))};
}

void addLines(Overlay& overlay, const Sheet& sheet, Handle id, const Workspace& workspace) {
  const Fit fit = workspace.canvasFromStage();
  const auto join = [&](GripPart part, int from, int to) {
    const auto at = [&](int index) { return fit.apply(positionOf(sheet, {id, part, index})); };
    overlay.marks.push_back({Overlay::Style::Line, at(from), at(to), false});
  };
  if (workspace.settings.tool == Tool::Mesh && sheet.mesh) {
    const int columns = sheet.mesh->count.x;
    for (int i = 0; i < countOf(sheet, GripPart::MeshPoint); ++i) {
      if (i % columns > 0) join(GripPart::MeshPoint, i - 1, i);
      if (i >= columns) join(GripPart::MeshPoint, i - columns, i);
    }
    return;
  }
  const GripPart part = workspace.settings.tool == Tool::Mask ? GripPart::MaskPoint : GripPart::Corner;
  const int count = countOf(sheet, part);
  for (int i = 0; i < count; ++i) join(part, i, (i + 1) % count);
}

}  // namespace

Overlay overlayOf(const Editor& editor, const Workspace& workspace) {
  Overlay overlay{.pixelRatio = workspace.settings.pixelRatio};
  const Grip selected = editor.selection(workspace);
  const Sheet* sheet = workspace.find(selected.sheet);
  if (!workspace.settings.editable || !sheet) return overlay;

  addLines(overlay, *sheet, selected.sheet, workspace);
  for (const Grip& grip : workspace.grips(selected.sheet)) {
    const bool large = grip.part == GripPart::Corner && grip.sheet == selected.sheet;
    const Vec2 point = workspace.handleOf(grip);
    overlay.marks.push_back(
        {large ? Overlay::Style::Handle : Overlay::Style::SmallHandle, point, point, grip == selected});
  }
  if (const auto grip = editor.dragged(); grip && workspace.has(*grip)) overlay.loupe = loupeFor(*grip, workspace);
  return overlay;
}

}  // namespace mw
