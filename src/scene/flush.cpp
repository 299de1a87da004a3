#include "scene/flush.h"

#include <algorithm>

namespace mw {
namespace {

/// Some rasterisers round a triangle's corners before they clip it. The error of a corner behind the eye, a small
/// share of a pixel at its own distance, then reaches the part of the triangle that is close by.
constexpr double kCornerErrorPixels = 1.0 / 48;
/// Clipping a large triangle rounds its corners several times more.
constexpr double kClippingLoss = 4;
constexpr double kMostLiftPixels = 0.25;
/// More meshes than this are taken to be everywhere.
constexpr int kMostMeasured = 32;

}  // namespace

Clearance settleFlushMeshes(Plan& plan, const Pass& pass, const Surface& surface) {
  const Plane& plane = surface.group->plane;
  const double pixelsWidePerUnit = glm::length(Vec3(pass.view.pixelSize())) / pass.target.resolution;
  const double nearest = std::ranges::min(surface.mirrors.of(plan.mirrors), {}, &SeenMirror::nearest).nearest;
  const double depthPerStepToEye = -glm::dot(row(pass.clipFromWorld, 2), pass.view.eye);

  Clearance clearance;
  int hiddenMeshes = 0;
  for (Instance& instance : pass.instances.of(plan.instances)) {
    const Bounds& bounds = instance.mesh->bounds;
    if (bounds.clears(plane)) continue;
    const Interval height = bounds.distancesFrom(plane);
    const double rounding = plan.roundingOf(bounds);
    if (height.low > rounding) continue;
    clearance.hidden.include(++hiddenMeshes > kMostMeasured ? kWholePlane : pass.view.rectAround(bounds));

    const double behindEye = std::max(-bounds.distancesFrom(pass.view.ahead).low, 0.0);
    const double error = kClippingLoss * rounding + kCornerErrorPixels * pixelsWidePerUnit * behindEye;
    if (height.high < -error) continue;
    double lift = 0;
    if (height.high > rounding) {
      lift = std::min(error, rounding + kMostLiftPixels * pixelsWidePerUnit * nearest);
    } else {
      const double steps =
          std::min(error / glm::dot(plane, pass.view.eye), pass.view.isPerspective() ? kMostPush : kInfinity);
      instance.depthPush = std::max(instance.depthPush, static_cast<float>(steps * depthPerStepToEye));
    }
    clearance.lift = std::max(clearance.lift.value_or(0), lift);
  }
  return clearance;
}

}  // namespace mw
