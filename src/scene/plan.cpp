#include "scene/plan.h"

#include <algorithm>

namespace mw {

PixelRect Target::covering(const Rect& part, int margin) const {
  const Vec2 first = texels.origin;
  const Vec2 size = texels.size;
  const Vec2 low = glm::clamp(glm::floor(part.low * resolution) - first - Vec2(margin), Vec2(0), size - 1.0);
  const Vec2 high = glm::clamp(glm::ceil(part.high * resolution) - first + Vec2(margin), low + 1.0, size);
  return {low, high - low};
}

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
  if (pass.clipPlane && !bounds.clears(*pass.clipPlane) &&
      bounds.distancesFrom(*pass.clipPlane).high <= roundingOf(bounds))
    return false;
  return pass.windows.count == 0 || std::ranges::any_of(pass.windows.of(windows), [&](const Range& window) {
           return bounds.mayBeInFrontOf(window.of(planes));
         });
}

}  // namespace mw
