#include "scene/plan.h"

#include <algorithm>

namespace mw {

void Plan::clear() {
  passes.clear();
  surfaces.clear();
  drawOrder.clear();
  mirrors.clear();
  points.clear();
  planes.clear();
  windows.clear();
  batches.clear();
  instances.clear();
  vertices.clear();
}

bool Plan::maySee(const Pass& pass, const Bounds& bounds) const {
  if (!bounds.mayBeInFrontOf(pass.outline.of(planes)) || !bounds.mayBeInFrontOf(pass.depthLimits)) return false;
  // What only touches the mirror's plane from behind, such as the wall that it hangs on, is behind it.
  if (pass.clipPlane && bounds.distancesFrom(*pass.clipPlane).high <= roundingOf(bounds)) return false;
  return pass.windows.count == 0 || std::ranges::any_of(pass.windows.of(windows), [&](const Range& window) {
           return bounds.mayBeInFrontOf(window.of(planes));
         });
}

}  // namespace mw
