#pragma once

#include "input/events.h"
#include "input/workspace.h"

namespace mw {

/// Turns pointer, wheel and key events into edits of sheets, a selection, and the zoom and pan of the stage.
class Editor {
 public:
  InputOutcome pointer(const PointerEvent& event, const Workspace& workspace);
  static InputOutcome wheel(const PointerEvent& event, double deltaPixels, const Workspace& workspace);
  InputOutcome key(const KeyEvent& event, const Workspace& workspace);

  /// What the keys move. If that is gone, the rest of its sheet, or else the top sheet.
  [[nodiscard]] Grip selection(const Workspace& workspace) const;
  void select(const Grip& grip) { selection_ = grip; }

  /// Forgets the pointers that are down, for when their events will no longer come.
  void letGo() { grabs_.clear(); }
  [[nodiscard]] bool isIdle() const { return grabs_.empty(); }
  /// The point that is being dragged, if there is one.
  [[nodiscard]] std::optional<Grip> dragged() const;
  /// What a press would take hold of.
  [[nodiscard]] std::optional<Grip> gripAt(const PointerEvent& event, const Workspace& workspace) const;

 private:
  struct Grab {
    int pointer;
    std::optional<Grip> grip;  // none while it moves the view
    Vec2 point;                // on the canvas, now
    Vec2 startOnStage;
    Sheet start;
    bool madeItsPoint = false;
  };

  void press(const PointerEvent& event, const Workspace& workspace, InputOutcome& outcome);
  [[nodiscard]] std::optional<Grip> addMaskPoint(const Vec2& onStage, const Workspace& workspace) const;
  void drag(Grab& grab, const Vec2& point, const Workspace& workspace, InputOutcome& outcome);
  static void abandon(Grab& grab, const Workspace& workspace, InputOutcome& outcome);
  InputOutcome editWithKey(const KeyEvent& event, const Workspace& workspace);

  std::vector<Grab> grabs_;
  Grip selection_;
  bool edited_ = false;  // by a pointer that has let go, while others hold on
};

}  // namespace mw
