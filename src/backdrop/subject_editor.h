#pragma once

#include "backdrop/subject.h"
#include "input/workspace.h"

// Moving and turning a subject. The workspace's stage is the photo.
namespace mw {

/// The handle of the ring, on the canvas.
std::optional<Vec2> knobOf(const Subject& subject, const Workspace& workspace);

/// `Ring` or `Body`.
std::optional<GripPart> partAt(const Subject& subject, const PointerEvent& event, const Workspace& workspace);

/// The stance after a part has been dragged between two points of the photo. None where that leaves the plane.
std::optional<Stance> dragged(const Subject& subject, GripPart part, const Vec2& from, const Vec2& to,
                              const Workspace& workspace);

/// The same for an arrow key.
std::optional<Stance> nudged(const Subject& subject, GripPart part, const KeyEvent& event, const Workspace& workspace);

}  // namespace mw
