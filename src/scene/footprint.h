#pragma once

#include "scene/plan.h"

// A product on a floor fills a small part of the floor's reflection, and only that part is worth drawing.
namespace mw {

/// Whether the group is water with anything beneath it.
bool hasBed(const Plan& plan, const MirrorGroup& group);

/// The part of the canvas outside which a pass through a lone mirror draws no mesh.
Rect footprintOf(const Plan& plan, const Pass& pass);

/// How far, in pixels, the group's blur spreads the content beyond the margin that its texture has anyway.
double blurTailOf(const Plan& plan, const View& view, const MirrorGroup& group);

}  // namespace mw
