#pragma once

#include "scene/plan.h"

namespace mw {

/// How a mirror stands to the meshes of a pass.
struct Clearance {
  Rect hidden;  ///< On the canvas, around the meshes that reach behind its plane.
  /// Set if a face may lie in its plane: the mirror must then win against whatever is up to this far in front.
  std::optional<double> lift;
};

/// Settles the fight for depth between a mirror and whatever is flush with it. A wall that is wholly behind the plane
/// is pushed back, which nobody can see. Lifting the mirror eats into what stands on it, and so is kept for the rest.
Clearance settleFlushMeshes(Plan& plan, const Pass& pass, const Surface& surface);

}  // namespace mw
