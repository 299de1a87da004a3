#include "input/events.h"

#include "base/check.h"

namespace mw {

Result<> validate(const PointerEvent& event) {
  return Check()
      .finite("position", event.position)
      .positive("viewSize", event.viewSize.x)
      .positive("viewSize", event.viewSize.y)
      .result();
}

Vec2 directionOf(Key key) {
  switch (key) {
    case Key::Left: return {-1, 0};
    case Key::Right: return {1, 0};
    case Key::Up: return {0, -1};
    case Key::Down: return {0, 1};
    default: return {0, 0};
  }
}

}  // namespace mw
