#pragma once

#include <cstdint>

#include "base/result.h"
#include "math/types.h"

// What a page forwards. mirrorwarp.h documents the fields. Lengths are CSS pixels, from the canvas's top left.
namespace mw {

enum class PointerPhase : std::uint8_t { Down, Move, Up, Cancel };
enum class PointerKind : std::uint8_t { Mouse, Pen, Touch };

struct PointerEvent {
  PointerPhase phase = PointerPhase::Move;
  PointerKind kind = PointerKind::Mouse;
  int id = 0;
  int button = 0;
  bool shift = false;
  Vec2 position{0};
  Vec2 viewSize{1};
};

enum class Key : std::uint8_t { Left, Right, Up, Down, Plus, Minus, Zero, Escape, Delete, Undo, Redo };

struct KeyEvent {
  /// How many steps an arrow nudges by.
  [[nodiscard]] double steps() const { return shift ? 10 : 1; }

  Key key = Key::Escape;
  bool shift = false;
};

enum class Cursor : std::uint8_t { Default, Grab, Grabbing, Move, Crosshair };

struct InputOutcome {
  bool handled = false;
  bool redraw = false;
  bool changed = false;
  bool committed = false;
  bool selected = false;
  bool viewMoved = false;
  Cursor cursor = Cursor::Default;
};

Result<> validate(const PointerEvent& event);

/// With y down. Zero for a key that is no arrow.
Vec2 directionOf(Key key);

}  // namespace mw
