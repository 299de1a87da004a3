#include "input/corner_drag.h"

#include <algorithm>
#include <ranges>

#include "math/polygon.h"

namespace mw {
namespace {

constexpr double kMouseReachPixels = 14;
constexpr double kTouchReachPixels = 26;
constexpr double kCoarseNudge = 10;

Quad* find(const EditableStage& stage, Handle id) {
  const auto found = std::ranges::find(stage.quads, id, &EditableQuad::id);
  return found == stage.quads.end() ? nullptr : found->corners;
}

Vec2 stagePointOf(const PointerEvent& event, const EditableStage& stage) {
  return Fit::contain(stage.size, stage.canvasSize).undo(event.position / event.viewSize * stage.canvasSize);
}

/// Shortens a move so that a point does not leave the canvas, where it could not be grabbed again.
Vec2 keepOnCanvas(const Vec2& point, const Vec2& offset, const EditableStage& stage) {
  const Fit fit = Fit::contain(stage.size, stage.canvasSize);
  return glm::clamp(offset, glm::min(fit.undo(Vec2(0)) - point, 0.0),
                    glm::max(fit.undo(stage.canvasSize) - point, 0.0));
}

}  // namespace

std::optional<CornerDrag::Grab> CornerDrag::grabAt(const PointerEvent& event, const EditableStage& stage) const {
  const Vec2 point = stagePointOf(event, stage);
  const Vec2 cssPerUnit = Fit::contain(stage.size, stage.canvasSize).scale * event.viewSize / stage.canvasSize;
  const auto isHeld = [&](Handle quad, std::optional<int> corner) {
    return std::ranges::any_of(grabs_, [&](const Grab& grab) {
      return grab.quad == quad && (!corner || !grab.corner || grab.corner == corner);
    });
  };

  std::optional<Grab> grab;
  double nearest = event.kind == PointerKind::Touch ? kTouchReachPixels : kMouseReachPixels;
  for (const auto& [id, corners] : stage.quads) {
    for (int corner = 0; corner < 4; ++corner) {
      const double distance = glm::length(((*corners)[corner] - point) * cssPerUnit);
      if (distance > nearest || isHeld(id, corner)) continue;
      nearest = distance;
      grab = {event.id, id, corner, point, *corners};
    }
  }
  for (const auto& [id, corners] : std::views::reverse(stage.quads)) {
    if (!grab && contains(*corners, point) && !isHeld(id, std::nullopt))
      grab = {event.id, id, std::nullopt, point, *corners};
  }
  return grab;
}

/// Puts what is held at `offset` from where it was grabbed. Returns whether that changed it.
bool CornerDrag::move(const Grab& grab, const Vec2& offset, const EditableStage& stage) {
  Quad* corners = find(stage, grab.quad);
  if (!corners) return false;
  const Quad before = *corners;
  const Vec2 allowed = keepOnCanvas(grab.corner ? grab.startCorners[*grab.corner] : grab.startPoint, offset, stage);
  for (int corner = 0; corner < 4; ++corner) {
    if (grab.corner.value_or(corner) == corner) (*corners)[corner] = grab.startCorners[corner] + allowed;
  }
  return *corners != before;
}

InputOutcome CornerDrag::pointer(const PointerEvent& event, const EditableStage& stage) {
  InputOutcome outcome;
  if (const auto held = std::ranges::find(grabs_, event.id, &Grab::pointer); held != grabs_.end()) {
    const bool abandoned = event.phase == PointerPhase::Cancel || event.phase == PointerPhase::Down;
    outcome.handled = true;
    outcome.changed = outcome.redraw =
        move(*held, abandoned ? Vec2(0) : stagePointOf(event, stage) - held->startPoint, stage);
    if (event.phase == PointerPhase::Move) {
      outcome.cursor = Cursor::Grabbing;
      return outcome;
    }
    const Quad* corners = find(stage, held->quad);
    outcome.committed = !abandoned && corners && *corners != held->startCorners;
    grabs_.erase(held);
  }

  const auto grab = grabAt(event, stage);
  if (!grab) return outcome;
  outcome.cursor = grab->corner ? Cursor::Grab : Cursor::Move;
  if (event.phase != PointerPhase::Down || event.button != 0) return outcome;
  grabs_.push_back(*grab);
  selected_ = grab->corner.transform([&](int corner) { return CornerId{grab->quad, corner}; });
  outcome.handled = outcome.redraw = true;
  outcome.cursor = Cursor::Grabbing;
  return outcome;
}

InputOutcome CornerDrag::key(const KeyEvent& event, const EditableStage& stage) {
  if (stage.quads.empty()) return {};
  const Handle quad = selected_ && find(stage, selected_->quad) ? selected_->quad : stage.quads.back().id;
  if (event.key >= Key::One && event.key <= Key::Four) {
    selected_ = {quad, std::to_underlying(event.key) - std::to_underlying(Key::One)};
    return {.handled = true, .redraw = true};
  }
  if (event.key == Key::Escape && selected_) {
    selected_.reset();
    return {.handled = true, .redraw = true};
  }
  const Vec2 offset = directionOf(event.key) * (event.shift ? kCoarseNudge : 1);
  if (offset == Vec2(0)) return {};

  const Quad& corners = *find(stage, quad);
  const auto corner = selected_.transform([](const CornerId& id) { return id.corner; });
  const bool changed = move({0, quad, corner, 0.5 * (corners[0] + corners[2]), corners}, offset, stage);
  return {.handled = true, .redraw = changed, .changed = changed, .committed = changed};
}

}  // namespace mw
