#include "backdrop/subject_editor.h"

#include <cmath>

namespace mw {
namespace {

constexpr double kNudgePixels = 2;

Stance turnedBy(Stance stance, double degrees) {
  stance.turn += degrees;
  stance.turn -= 360 * std::round(stance.turn / 360);
  return stance;
}

/// Its foot keeps its offset from the pointer, and stays in the photo.
std::optional<Stance> movedBy(const Subject& subject, const Vec2& offset, const Workspace& workspace) {
  const Vec2 foot = subject.foot().value_or(0.5 * workspace.stageSize);
  const auto position = subject.view->toPlane(glm::clamp(foot + offset, Vec2(0), workspace.stageSize));
  if (!position) return std::nullopt;
  return Stance{*position, subject.stance.turn, subject.stance.scale};
}

}  // namespace

std::optional<Vec2> knobOf(const Subject& subject, const Workspace& workspace) {
  return subject.knob().transform([&](const Vec2& knob) { return workspace.handleAt(knob); });
}

std::optional<GripPart> partAt(const Subject& subject, const PointerEvent& event, const Workspace& workspace) {
  const Vec2 point = workspace.pointOf(event);
  const auto knob = knobOf(subject, workspace);
  if (knob && glm::distance(*knob, point) <= workspace.reachOf(event)) return GripPart::Ring;
  if (subject.showsAt(workspace.canvasFromStage().undo(point))) return GripPart::Body;
  return std::nullopt;
}

std::optional<Stance> dragged(const Subject& subject, GripPart part, const Vec2& from, const Vec2& to,
                              const Workspace& workspace) {
  if (from == to) return subject.stance;
  if (part == GripPart::Body) return movedBy(subject, to - from, workspace);
  // A handle that waits at the canvas's edge moves the true one by as much.
  const Vec2 knob = subject.knob().value_or(from);
  const auto start = subject.view->toPlane(knob);
  const auto end = subject.view->toPlane(knob + to - from);
  if (!start || !end) return std::nullopt;
  const Vec2 before = *start - subject.stance.position;
  const Vec2 after = *end - subject.stance.position;
  return turnedBy(subject.stance, glm::degrees(std::atan2(cross(after, before), glm::dot(after, before))));
}

std::optional<Stance> nudged(const Subject& subject, GripPart part, const KeyEvent& event, const Workspace& workspace) {
  const Vec2 steps = directionOf(event.key) * event.steps();
  if (part == GripPart::Ring) return turnedBy(subject.stance, steps.x - steps.y);
  return movedBy(subject, steps * kNudgePixels * workspace.settings.pixelRatio / workspace.canvasFromStage().scale,
                 workspace);
}

}  // namespace mw
