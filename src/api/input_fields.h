#pragma once

#include "api/marshal.h"
#include "input/events.h"
#include "input/grip.h"

namespace mw::api {

void pairFields(auto& pair, mw_pointer_event& c, PointerEvent& event) {
  pair.choice(c.phase, event.phase, MW_POINTER_PHASE_CANCEL, "phase");
  pair.choice(c.kind, event.kind, MW_POINTER_KIND_TOUCH, "kind");
  pair(c.id, event.id);
  pair(c.button, event.button);
  pair(c.shift, event.shift);
  pair(c.position, event.position);
  pair(c.view_size, event.viewSize);
}

void pairFields(auto& pair, mw_key_event& c, KeyEvent& event) {
  pair.choice(c.key, event.key, MW_KEY_REDO, "key");
  pair(c.shift, event.shift);
}

void pairFields(auto& pair, mw_input_outcome& c, InputOutcome& outcome) {
  pair(c.handled, outcome.handled);
  pair(c.redraw, outcome.redraw);
  pair(c.changed, outcome.changed);
  pair(c.committed, outcome.committed);
  pair(c.selected, outcome.selected);
  pair(c.view_moved, outcome.viewMoved);
  pair.choice(c.cursor, outcome.cursor, MW_CURSOR_CROSSHAIR, "cursor");
}

inline void pairFields(FromC& pair, mw_grip& c, Grip& grip) {
  pair(c.layer, grip.sheet);
  pair.choice(c.part, grip.part, MW_PART_RING, "part");
  pair(c.index, grip.index);
}

inline mw_grip gripOf(const Grip& grip, const Vec2& point) {
  return {grip.sheet, static_cast<mw_part>(grip.part), grip.index, {point.x, point.y}};
}

inline Result<PointerEvent> readPointerEvent(const mw_pointer_event* pointer) {
  auto event = read<PointerEvent>(pointer, "event");
  if (event) MW_TRY(validate(*event));
  return event;
}

}  // namespace mw::api
