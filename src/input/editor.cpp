#include "input/editor.h"

#include <algorithm>
#include <cmath>

#include "math/polygon.h"

namespace mw {
namespace {

constexpr double kZoomPerWheelPixel = 0.002;
constexpr double kKeyZoom = 1.5;
constexpr InputOutcome kViewMoved{.handled = true, .redraw = true, .viewMoved = true};

void moveView(const Workspace& workspace, const Vec2& from, const Vec2& to, double factor) {
  workspace.settings.view.move(workspace.stageSize, workspace.canvasSize, from, to, factor);
}

}  // namespace

Grip Editor::selection(const Workspace& workspace) const {
  if (workspace.has(selection_)) return selection_;
  if (workspace.find(selection_.sheet)) return {selection_.sheet};
  return {workspace.sheets.empty() ? 0 : workspace.sheets.back().id};
}

std::optional<Grip> Editor::dragged() const {
  const auto grip = grabs_.empty() ? std::nullopt : grabs_.back().grip;
  return grip && grip->isPoint() ? grip : std::nullopt;
}

std::optional<Grip> Editor::gripAt(const PointerEvent& event, const Workspace& workspace) const {
  std::vector<Grip> taken;
  for (const Grab& grab : grabs_) {
    if (grab.grip) taken.push_back(*grab.grip);
  }
  return workspace.gripAt(workspace.pointOf(event), workspace.reachOf(event), selection(workspace).sheet, taken);
}

InputOutcome Editor::pointer(const PointerEvent& event, const Workspace& workspace) {
  InputOutcome outcome;
  const Handle selectedBefore = selection(workspace).sheet;
  if (const auto held = std::ranges::find(grabs_, event.id, &Grab::pointer); held != grabs_.end()) {
    outcome.handled = true;
    if (event.phase == PointerPhase::Move || event.phase == PointerPhase::Up) {
      drag(*held, workspace.pointOf(event), workspace, outcome);
    } else {
      abandon(*held, workspace, outcome);
    }
    if (event.phase != PointerPhase::Move) {
      const Sheet* sheet = workspace.find(held->grip.value_or(Grip{}).sheet);
      edited_ |= sheet != nullptr && (held->madeItsPoint || *sheet != held->start);
      grabs_.erase(held);
      outcome.committed = grabs_.empty() && std::exchange(edited_, false);
    }
  }
  if (event.phase == PointerPhase::Down && event.button <= 1) press(event, workspace, outcome);

  outcome.redraw = outcome.handled;
  outcome.selected = selection(workspace).sheet != selectedBefore;
  if (!grabs_.empty()) {
    outcome.cursor = Cursor::Grabbing;
  } else if (const auto grip = gripAt(event, workspace)) {
    outcome.cursor = grip->part == GripPart::Body ? Cursor::Move : Cursor::Grab;
  } else if (workspace.settings.tool == Tool::Mask) {
    outcome.cursor = Cursor::Crosshair;
  }
  return outcome;
}

void Editor::press(const PointerEvent& event, const Workspace& workspace, InputOutcome& outcome) {
  const Vec2 point = workspace.pointOf(event);
  Grab grab{.pointer = event.id, .point = point, .startOnStage = workspace.canvasFromStage().undo(point)};
  const bool pans = event.button == 1 || event.shift;
  if (!pans) grab.grip = gripAt(event, workspace);

  // A second finger that holds nothing of its own makes a pinch of what the first began.
  if (grabs_.size() == 1 && (!grab.grip || !grabs_.front().grip)) {
    Grab& first = grabs_.front();
    if (first.madeItsPoint || !first.grip || !first.grip->isPoint()) {
      abandon(first, workspace, outcome);
      grab.grip.reset();
    }
  } else if (!grab.grip && !pans && grabs_.empty() && workspace.settings.tool == Tool::Mask) {
    grab.grip = addMaskPoint(grab.startOnStage, workspace);
    outcome.changed = grab.madeItsPoint = grab.grip.has_value();
  }
  if (grab.grip) {
    selection_ = *grab.grip;
    grab.start = *workspace.find(selection_.sheet);
  }
  grabs_.push_back(std::move(grab));
  outcome.handled = true;
}

/// Into the outline where the point lies on it, and else after the selected point, as when tracing.
std::optional<Grip> Editor::addMaskPoint(const Vec2& onStage, const Workspace& workspace) const {
  const Grip selected = selection(workspace);
  Sheet* sheet = workspace.find(selected.sheet);
  if (!sheet || sheet->mask.size() >= Sheet::kMostMaskPoints) return std::nullopt;

  std::vector<Vec2>& mask = sheet->mask;
  const int count = static_cast<int>(mask.size());
  int place = selected.part == GripPart::MaskPoint ? selected.index + 1 : count;
  double nearest = 0.5 * kMouseReachPixels * workspace.settings.pixelRatio / workspace.canvasFromStage().scale;
  for (int i = 0; i < count && count >= 3; ++i) {
    const double distance = distanceToOutline(std::array{mask[i], mask[(i + 1) % count]}, onStage);
    if (distance < nearest) place = i + 1;
    nearest = std::min(nearest, distance);
  }
  mask.insert(mask.begin() + place, onStage);
  return Grip{selected.sheet, GripPart::MaskPoint, place};
}

void Editor::drag(Grab& grab, const Vec2& point, const Workspace& workspace, InputOutcome& outcome) {
  const Vec2 before = std::exchange(grab.point, point);
  if (point == before) return;
  if (grab.grip) {
    Sheet* sheet = workspace.find(grab.grip->sheet);
    if (sheet) moveGrip(*sheet, grab.start, *grab.grip, workspace.canvasFromStage().undo(point) - grab.startOnStage);
    outcome.changed = sheet != nullptr;
    return;
  }
  const StageView view = workspace.settings.view;
  const Grab& other = &grab == &grabs_.front() ? grabs_.back() : grabs_.front();
  if (&other == &grab) {
    moveView(workspace, before, point, 1);
  } else if (!other.grip) {
    const auto spread = [&](const Vec2& at) { return std::max(glm::distance(at, other.point), 1.0); };
    moveView(workspace, 0.5 * (before + other.point), 0.5 * (point + other.point), spread(point) / spread(before));
  }
  outcome.viewMoved = workspace.settings.view != view;
}

/// Takes back what the grab did. From then on it holds the view.
void Editor::abandon(Grab& grab, const Workspace& workspace, InputOutcome& outcome) {
  const auto grip = std::exchange(grab.grip, std::nullopt);
  if (!grip || !workspace.has(*grip)) return;
  Sheet& sheet = *workspace.find(grip->sheet);
  outcome.changed |= grab.madeItsPoint || sheet != grab.start;
  moveGrip(sheet, grab.start, *grip, Vec2(0));
  if (std::exchange(grab.madeItsPoint, false)) sheet.mask.erase(sheet.mask.begin() + grip->index);
}

InputOutcome Editor::wheel(const PointerEvent& event, double deltaPixels, const Workspace& workspace) {
  const Vec2 point = workspace.pointOf(event);
  moveView(workspace, point, point, std::exp(static_cast<float>(-kZoomPerWheelPixel * deltaPixels)));
  return kViewMoved;
}

InputOutcome Editor::key(const KeyEvent& event, const Workspace& workspace) {
  if (!grabs_.empty()) {
    InputOutcome outcome{.handled = true, .redraw = true};
    if (event.key != Key::Escape) return outcome;
    for (Grab& grab : grabs_) abandon(grab, workspace, outcome);
    grabs_.clear();
    outcome.committed = std::exchange(edited_, false);
    return outcome;
  }
  if (event.key == Key::Zero) {
    workspace.settings.view = {};
  } else if (event.key == Key::Plus || event.key == Key::Minus) {
    const Grip selected = selection(workspace);
    const Vec2 point = selected.isPoint() ? workspace.handleOf(selected) : 0.5 * workspace.canvasSize;
    moveView(workspace, point, point, event.key == Key::Plus ? kKeyZoom : 1 / kKeyZoom);
  } else {
    return editWithKey(event, workspace);
  }
  return kViewMoved;
}

InputOutcome Editor::editWithKey(const KeyEvent& event, const Workspace& workspace) {
  const Grip selected = selection(workspace);
  Sheet* sheet = workspace.find(selected.sheet);
  if (!sheet) return {};
  if (event.key == Key::Escape && selected.part != GripPart::Body) {
    selection_ = {selected.sheet};
    return {.handled = true, .redraw = true};
  }
  if (event.key == Key::Delete && selected.part == GripPart::MaskPoint) {
    sheet->mask.erase(sheet->mask.begin() + selected.index);
    selection_.index = std::max(selected.index - 1, 0);
  } else if (const Vec2 direction = directionOf(event.key); direction != Vec2(0)) {
    // One stage unit, unless that is more than a pixel on the screen.
    const double step = std::min(1.0, workspace.settings.pixelRatio / workspace.canvasFromStage().scale);
    moveGrip(*sheet, Sheet(*sheet), selected, direction * step * event.steps());
  } else {
    return {};
  }
  return {.handled = true, .redraw = true, .changed = true, .committed = true};
}

}  // namespace mw
