#pragma once

#include "scene/plan.h"

namespace mw {

/// Sets a pass's `clipFromWorld` and `oblique`. `ahead` spans the distances of all that the pass draws.
void chooseProjection(Pass& pass, const Interval& ahead);

/// Gives each direct reflection a slice of the depth buffer in front of the pass that sees it. The mirror's own depth
/// then hides nothing of the reflection, and need not be erased first.
void assignDepthRanges(std::span<Pass> passes);

}  // namespace mw
