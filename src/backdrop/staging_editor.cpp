#include "backdrop/staging_editor.h"

#include "backdrop/subject_editor.h"
#include "input/editor_overlay.h"

namespace mw {
namespace {

/// No handle changes the scale, so undo leaves it alone.
Staging::Edit withScaleOf(const Staging& staging, Staging::Edit edit) {
  edit.stance.scale = staging.desc().stance.scale;
  return edit;
}

auto differsFrom(const Staging& staging) {
  return [&staging](const Staging::Edit& edit) { return withScaleOf(staging, edit) != staging.edit(); };
}

}  // namespace

void StagingEditor::follow(const Vec2& canvasSize) {
  const BackdropDesc& desc = staging_.desc();
  canvasSize_ = canvasSize;
  sheet_.corners = desc.photo.corners;
  settings_.editable = desc.editable;
  settings_.pixelRatio = canvasSize.x / std::max(desc.viewWidth.value_or(canvasSize.x), 1.0);
  if (desc.editable) return;
  settings_.view = {};
  editor_.letGo();
  hold_.reset();
}

Workspace StagingEditor::workspace() {
  return {std::span(&listed_, settings_.editable ? 1 : 0), staging_.desc().photo.imageSize, canvasSize_, settings_};
}

std::optional<GripPart> StagingEditor::subjectPartAt(const PointerEvent& event) {
  const auto subject = staging_.subject();
  if (!subject || !editor_.isIdle()) return std::nullopt;
  // The rectangle's handles show on top of the subject. Its edges and its inside lie below.
  const Workspace shown = workspace();
  const Grip grip = editor_.gripAt(event, shown).value_or(Grip{});
  const bool onEdgeHandle = grip.part == GripPart::Edge &&
                            glm::distance(shown.handleOf(grip), shown.pointOf(event)) <= shown.reachOf(event) / 2;
  if (grip.isPoint() || onEdgeHandle) return std::nullopt;
  return partAt(*subject, event, shown);
}

std::optional<GripPart> StagingEditor::selectedPart() const { return staging_.subject() ? selected_ : std::nullopt; }

InputOutcome StagingEditor::pointer(const PointerEvent& event) {
  if (!settings_.editable) return {};
  const bool presses = event.phase == PointerPhase::Down;
  InputOutcome dropped;
  if (hold_) {
    if (event.id == hold_->last.id) return dragSubject(*hold_, event);
    if (!presses) return {};
    // A second finger makes a pinch of what the first began.
    PointerEvent first = hold_->last;
    first.phase = PointerPhase::Down;
    first.shift = true;
    dropped = dropSubject();
    editor_.pointer(first, workspace());
  }

  if (presses && editor_.isIdle()) beforeEdit_ = staging_.edit();
  if (const auto part = subjectPartAt(event); part && presses && event.button == 0 && !event.shift) {
    hold_ = {event, *part, canvasFromPhoto().undo(workspace().pointOf(event))};
    selected_ = part;
    editor_.select({kRectangle});
    return {.handled = true, .redraw = true, .cursor = Cursor::Grabbing};
  }
  if (presses && editor_.gripAt(event, workspace())) selected_.reset();
  InputOutcome outcome = adopted(editor_.pointer(event, workspace()));
  outcome.changed |= dropped.changed;
  if (subjectPartAt(event)) outcome.cursor = Cursor::Grab;
  return outcome;
}

InputOutcome StagingEditor::dragSubject(Hold hold, const PointerEvent& event) {
  auto subject = staging_.subject();
  if (!subject || event.phase == PointerPhase::Cancel || event.phase == PointerPhase::Down) return dropSubject();
  subject->stance = withScaleOf(staging_, beforeEdit_).stance;
  const Vec2 point = canvasFromPhoto().undo(workspace().pointOf(event));
  const bool changed = stand(dragged(*subject, hold.part, hold.startInPhoto, point, workspace()));
  const bool ends = event.phase == PointerPhase::Up;
  hold.last = event;
  hold_ = ends ? std::nullopt : std::optional(hold);
  return recorded({.handled = true,
                   .redraw = true,
                   .changed = changed,
                   .committed = ends && differsFrom(staging_)(beforeEdit_),
                   .cursor = ends ? Cursor::Grab : Cursor::Grabbing});
}

/// Takes back what the hold did.
InputOutcome StagingEditor::dropSubject() {
  hold_.reset();
  return {.handled = true, .redraw = true, .changed = stand(withScaleOf(staging_, beforeEdit_).stance)};
}

InputOutcome StagingEditor::wheel(const PointerEvent& event, double deltaPixels) {
  return settings_.editable ? Editor::wheel(event, deltaPixels, workspace()) : InputOutcome{};
}

InputOutcome StagingEditor::key(const KeyEvent& event) {
  if (hold_) return event.key == Key::Escape ? dropSubject() : InputOutcome{.handled = true};
  if (editor_.isIdle()) {
    beforeEdit_ = staging_.edit();
    if (event.key == Key::Undo || event.key == Key::Redo) return step(event.key == Key::Redo);
  }
  if (!settings_.editable) return {};
  const auto subject = staging_.subject();
  if (!subject || !selected_ || !editor_.isIdle() || directionOf(event.key) == Vec2(0))
    return adopted(editor_.key(event, workspace()));
  const bool changed = stand(nudged(*subject, *selected_, event, workspace()));
  return recorded({.handled = true, .redraw = changed, .changed = changed, .committed = changed});
}

InputOutcome StagingEditor::step(bool forward) {
  const auto edit = history_.step(forward, staging_.edit(), differsFrom(staging_));
  const bool changed = edit.has_value();
  if (edit) staging_.apply(withScaleOf(staging_, *edit));
  return {.handled = true, .redraw = changed, .changed = changed, .committed = changed};
}

bool StagingEditor::canStep(bool forward) const { return history_.canStep(forward, differsFrom(staging_)); }

bool StagingEditor::stand(const std::optional<Stance>& stance) {
  if (!stance || *stance == staging_.desc().stance) return false;
  staging_.apply({sheet_.corners, *stance});
  return true;
}

InputOutcome StagingEditor::adopted(InputOutcome outcome) {
  staging_.apply({sheet_.corners, staging_.desc().stance});
  return recorded(outcome);
}

InputOutcome StagingEditor::recorded(const InputOutcome& outcome) {
  if (outcome.committed) history_.record(beforeEdit_);
  return outcome;
}

Result<> StagingEditor::select(const Grip& grip) {
  const bool ofSubject = grip.sheet == kSubject && (grip.part == GripPart::Body || grip.part == GripPart::Ring);
  if (!ofSubject && !workspace().has(grip)) return invalid("grip must be one of the backdrop's");
  selected_ = ofSubject ? std::optional(grip.part) : std::nullopt;
  editor_.select(ofSubject ? Grip{kRectangle} : grip);
  return {};
}

std::vector<StagingEditor::ListedGrip> StagingEditor::grips() {
  std::vector<ListedGrip> listed;
  for (const Grip& grip : workspace().grips(kRectangle)) listed.push_back({grip, positionOf(sheet_, grip)});
  if (const auto subject = staging_.subject(); subject && settings_.editable) {
    listed.push_back({{kSubject, GripPart::Body}, subject->foot().value_or(Vec2(0))});
    listed.push_back({{kSubject, GripPart::Ring}, subject->knob().value_or(Vec2(0))});
  }
  return listed;
}

Overlay StagingEditor::overlay() {
  Overlay overlay = overlayOf(editor_, workspace());
  const auto subject = staging_.subject();
  if (!subject || !settings_.editable) return overlay;
  if (const auto foot = subject->foot(); foot && selectedPart() == GripPart::Body) {
    const Vec2 point = workspace().handleAt(*foot);
    overlay.marks.push_back({Overlay::Style::SmallHandle, point, point, true});
  }
  if (const auto knob = knobOf(*subject, workspace()))
    overlay.marks.push_back({Overlay::Style::Handle, *knob, *knob, selectedPart() == GripPart::Ring});
  return overlay;
}

}  // namespace mw
