#pragma once

#include "backdrop/staging.h"
#include "input/editor.h"
#include "input/history.h"
#include "math/overlay.h"

namespace mw {

/// Edits a staging: its rectangle with the editor of a warp, and its subject beside that, under one history.
class StagingEditor {
 public:
  static constexpr Handle kRectangle = 1;
  static constexpr Handle kSubject = 2;

  struct ListedGrip {
    Grip grip;
    Vec2 inPhoto;
  };

  explicit StagingEditor(Staging& staging) : staging_(staging) {}

  /// Catches up with the staging and the canvas. Call it before any of the others.
  void follow(const Vec2& canvasSize);

  InputOutcome pointer(const PointerEvent& event);
  InputOutcome wheel(const PointerEvent& event, double deltaPixels);
  InputOutcome key(const KeyEvent& event);
  Result<> select(const Grip& grip);
  [[nodiscard]] bool canStep(bool forward) const;

  [[nodiscard]] Fit canvasFromPhoto() { return workspace().canvasFromStage(); }
  [[nodiscard]] std::vector<ListedGrip> grips();
  [[nodiscard]] Overlay overlay();

 private:
  /// A pointer that holds the subject.
  struct Hold {
    PointerEvent last;
    GripPart part;
    Vec2 startInPhoto;
  };

  Workspace workspace();
  [[nodiscard]] std::optional<GripPart> subjectPartAt(const PointerEvent& event);
  /// What the keys move, unless that is a part of the rectangle.
  [[nodiscard]] std::optional<GripPart> selectedPart() const;
  InputOutcome dragSubject(Hold hold, const PointerEvent& event);
  InputOutcome dropSubject();
  InputOutcome step(bool forward);
  bool stand(const std::optional<Stance>& stance);
  /// Takes over what the rectangle's editor did.
  InputOutcome adopted(InputOutcome outcome);
  InputOutcome recorded(const InputOutcome& outcome);

  Staging& staging_;
  Editor editor_;
  EditorSettings settings_;
  Sheet sheet_;
  EditableSheet listed_{kRectangle, &sheet_};
  Vec2 canvasSize_{1};
  std::optional<GripPart> selected_ = GripPart::Body;
  std::optional<Hold> hold_;
  History<Staging::Edit> history_;
  Staging::Edit beforeEdit_;
};

}  // namespace mw
