#include "input/workspace.h"

#include <algorithm>

#include "math/polygon.h"

namespace mw {
namespace {

constexpr double kTouchReachPixels = 26;

/// Two pointers may hold two points of one sheet, but nothing that moves the same corner.
bool isFree(const Grip& grip, std::span<const Grip> taken) {
  return std::ranges::none_of(taken, [&](const Grip& other) {
    return other.sheet == grip.sheet && (other == grip || !other.isPoint() || !grip.isPoint());
  });
}

}  // namespace

double Workspace::reachOf(const PointerEvent& event) const {
  return (event.kind == PointerKind::Touch ? kTouchReachPixels : kMouseReachPixels) * canvasSize.x / event.viewSize.x;
}

Sheet* Workspace::find(Handle id) const {
  const auto found = std::ranges::find(sheets, id, &EditableSheet::id);
  return found == sheets.end() ? nullptr : found->sheet;
}

bool Workspace::has(const Grip& grip) const {
  const Sheet* sheet = find(grip.sheet);
  return sheet != nullptr && grip.index >= 0 && grip.index < countOf(*sheet, grip.part);
}

std::vector<Grip> Workspace::grips(Handle selected) const {
  std::vector<Grip> all;
  for (const auto& [id, sheet] : sheets) {
    const auto add = [&](GripPart part) {
      for (int index = 0; index < countOf(*sheet, part); ++index) all.push_back({id, part, index});
    };
    if (settings.tool == Tool::Corners) add(GripPart::Corner);
    if (id == selected)
      add(std::array{GripPart::Edge, GripPart::MeshPoint, GripPart::MaskPoint}[std::to_underlying(settings.tool)]);
  }
  return all;
}

Vec2 Workspace::handleAt(const Vec2& onStage) const {
  return glm::clamp(canvasFromStage().apply(onStage), Vec2(0), canvasSize);
}

Vec2 Workspace::handleOf(const Grip& grip) const { return handleAt(positionOf(*find(grip.sheet), grip)); }

std::optional<Grip> Workspace::gripAt(const Vec2& point, double reach, Handle selected,
                                      std::span<const Grip> taken) const {
  std::optional<Grip> best;
  double nearest = reach;
  const auto consider = [&](const Grip& grip, double distance) {
    // Where two sheets meet, the selected one wins.
    if (grip.sheet == selected) distance -= settings.pixelRatio;
    if (distance > nearest || !isFree(grip, taken)) return;
    nearest = distance;
    best = grip;
  };
  for (const Grip& grip : grips(selected)) {
    if (grip.isPoint()) consider(grip, glm::distance(handleOf(grip), point));
  }
  if (best || settings.tool == Tool::Mask) return best;

  const Fit fit = canvasFromStage();
  const Vec2 onStage = fit.undo(point);
  nearest = reach / 2;
  for (const auto& [id, sheet] : sheets) {
    for (int i = 0; i < 4 && settings.tool == Tool::Corners; ++i) {
      const Grip edge{id, GripPart::Edge, i};
      consider(edge,
               fit.scale * distanceToOutline(std::array{sheet->corners[i], sheet->corners[(i + 1) % 4]}, onStage));
      if (id == selected) consider(edge, glm::distance(handleOf(edge), point) / 2);
    }
  }
  if (best) return best;
  for (const auto& [id, sheet] : sheets) {
    if (contains(sheet->corners, onStage) && isFree({id}, taken)) best = {id};
  }
  return best;
}

}  // namespace mw
