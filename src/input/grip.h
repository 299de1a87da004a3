#pragma once

#include <span>

#include "base/registry.h"
#include "math/sheet.h"

namespace mw {

enum class Tool : std::uint8_t { Corners, Mesh, Mask };
enum class GripPart : std::uint8_t { Body, Corner, Edge, MeshPoint, MaskPoint, Ring };

/// Something that can be grabbed. Edge i runs from corner i to the next.
struct Grip {
  [[nodiscard]] bool isPoint() const { return part != GripPart::Body && part != GripPart::Edge; }
  bool operator==(const Grip&) const = default;

  Handle sheet = 0;
  GripPart part = GripPart::Body;
  int index = 0;
};

/// How many of this part a sheet has.
int countOf(const Sheet& sheet, GripPart part);

/// On the stage.
Vec2 positionOf(const Sheet& sheet, const Grip& grip);

/// Puts a part at `offset` from where it was in `start`, and leaves the other parts alone.
void moveGrip(Sheet& sheet, const Sheet& start, const Grip& grip, const Vec2& offset);

}  // namespace mw
