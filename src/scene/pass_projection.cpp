#include "scene/pass_projection.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

/// An oblique near plane multiplies the rasteriser's depth error by about 1 / sin(angle to the mirror).
constexpr double kFlattestSine = 1.0 / 32;
/// The oblique plane spares the rasteriser what is behind the mirror. It leaves the last few texels to the shader,
/// whose cut can tell a pole that runs through the mirror, and must fill the texels at its foot, from the mirror's
/// backing.
constexpr double kObliqueSlackTexels = 6;

/// Moves near and far onto what the pass draws.
Mat4 fitDepth(Mat4 clipFromWorld, const Pass& pass, const Interval& content) {
  const Plane one(0, 0, 0, 1);
  const Plane& ahead = pass.view.ahead;
  if (pass.view.isPerspective()) {
    const double near = std::max(0.99 * content.low, pass.nearest);
    const double far = 1.01 * std::max(content.high, near) / (1 - kMostPush);
    const double wPerUnit = glm::length(Vec3(row(clipFromWorld, 3)));
    setRow(clipFromWorld, 2, (ahead * (far + near) - one * (2 * far * near)) * (wPerUnit / (far - near)));
  } else {
    const double reach = 0.505 * (content.high - content.low) + pass.view.pixelSize().w;
    setRow(clipFromWorld, 2, (ahead - one * (0.5 * (content.low + content.high))) * (clipFromWorld[3].w / reach));
  }
  return clipFromWorld;
}

/// A pass that shows other mirrors keeps true depth, since the offset that settles them grows with the error.
bool suitsObliquePlane(const Pass& pass, const Plane& mirror, const Interval& content) {
  const double sine = -glm::dot(mirror, pass.view.eye) / (pass.view.isPerspective() ? content.high : 1);
  return pass.stencil == 0 && pass.surfaces.count == 0 && sine > kFlattestSine;
}

}  // namespace

void chooseProjection(Pass& pass, const Interval& ahead) {
  pass.clipFromWorld = pass.target.clipFromScreen() * pass.view.screenFromWorld;
  if (pass.bounces == 0 || ahead.low > ahead.high) return;
  pass.clipFromWorld = fitDepth(pass.clipFromWorld, pass, ahead);
  if (!pass.clipPlane || !suitsObliquePlane(pass, *pass.clipPlane, ahead)) return;

  const Plane slack = pass.view.pixelSize() * (kObliqueSlackTexels / std::min(pass.target.resolution, 1.0));
  if (const auto oblique = obliqueProjection(pass.clipFromWorld, *pass.clipPlane + slack)) {
    pass.clipFromWorld = *oblique;
    pass.oblique = true;
  }
}

void assignDepthRanges(std::span<Pass> passes) {
  int deepest = 0;
  for (const Pass& pass : passes) deepest = std::max(deepest, pass.stencil);
  // The camera's own view has the widest range to resolve, and keeps the far half whatever else is in sight.
  for (Pass& pass : passes) {
    const double slice = std::floor(510.0 / std::max(deepest, 1)) / 1020;  // In the steps of gl::setDepthRange.
    const double low = 0.5 - slice * pass.stencil;
    pass.depthRange = {std::max(low, 0.0), pass.stencil == 0 ? 1 : low + slice};
  }
}

}  // namespace mw
