#pragma once

#include <span>
#include <vector>

#include "base/registry.h"
#include "input/events.h"
#include "math/fit.h"
#include "math/quad.h"

namespace mw {

struct EditableQuad {
  Handle id;
  Quad* corners;
};

/// What the editor works on: quads in stage units, bottom first, and how the stage lies on the canvas.
struct EditableStage {
  std::span<const EditableQuad> quads;
  Vec2 size;
  Vec2 canvasSize;
};

struct CornerId {
  Handle quad = 0;
  int corner = 0;

  bool operator==(const CornerId&) const = default;
};

/// Moves corners and whole quads, with any number of pointers and with keys.
class CornerDrag {
 public:
  InputOutcome pointer(const PointerEvent& event, const EditableStage& stage);
  InputOutcome key(const KeyEvent& event, const EditableStage& stage);

  /// The corner that the arrow keys move.
  [[nodiscard]] std::optional<CornerId> selected() const { return selected_; }

 private:
  struct Grab {
    int pointer;
    Handle quad;
    std::optional<int> corner;  // none for the whole quad
    Vec2 startPoint;
    Quad startCorners;
  };

  [[nodiscard]] std::optional<Grab> grabAt(const PointerEvent& event, const EditableStage& stage) const;
  static bool move(const Grab& grab, const Vec2& offset, const EditableStage& stage);

  std::vector<Grab> grabs_;
  std::optional<CornerId> selected_;
};

}  // namespace mw
