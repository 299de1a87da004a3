#pragma once

#include "scene/plan.h"

// A product on a floor fills a small part of the floor's reflection, and only that part is worth drawing.
namespace mw {

/// Whether the group is water with anything beneath it.
bool hasBed(const Plan& plan, const MirrorGroup& group);

/// The part of the canvas outside which the group, from this view, shows no mesh and no other mirror. Part of a blur
/// may reach into the margin of its texture.
Rect footprintIn(const Plan& plan, const View& view, const MirrorGroup& group);

}  // namespace mw
