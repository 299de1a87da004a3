#include "scene/planner.h"

#include <algorithm>
#include <cmath>

#include "math/color.h"
#include "scene/pass_projection.h"

namespace mw {

const Plan& Planner::plan(const Scene& scene, const Camera& camera, int maxTextureSize) {
  groups_.update(scene.mirrors());
  plan_.clear();
  plan_.origin =
      camera.isPerspective() ? Vec3(camera.eye()) : camera.unproject({0.5 * camera.viewport(), 0}).value_or(Vec3(0));
  chooseTextures(camera.viewport(), scene.settings().maxBounces, maxTextureSize);
  tree_.grow(plan_, camera, groups_, scene.settings());
  assignDepthRanges(plan_.passes);
  for (Pass& pass : plan_.passes) fill(pass, scene);
  return plan_;
}

void Planner::chooseTextures(const Vec2& canvas, int maxBounces, int maxTextureSize) {
  constexpr int kMargins = 2;
  int textured = 0;
  double finest = 0;
  for (const MirrorGroup& group : groups_.groups()) {
    textured += static_cast<int>(group.finish.resolution.has_value());
    finest = std::max(finest, group.finish.resolution.value_or(0));
  }
  // A plane shows in itself only by way of another.
  int deepest = maxBounces;
  if (textured <= 1)
    deepest = textured * (groups_.groups().size() > 1 ? (maxBounces + 1) / 2 : std::min(maxBounces, 1));
  plan_.textureCount = std::min(deepest, kMostNestedTextures);
  plan_.textureResolution = std::min({finest, (maxTextureSize - kMargins - 1) / std::max(canvas.x, canvas.y),
                                      std::sqrt(kMostTexels / (canvas.x * canvas.y))});
  plan_.textureSize = glm::ivec2(glm::ceil(canvas * plan_.textureResolution)) + kMargins;
}

void Planner::fill(Pass& pass, const Scene& scene) {
  visible_.clear();
  Interval ahead;
  for (const Mesh& mesh : scene.meshes().objects()) {
    if (!plan_.maySee(pass, mesh.bounds)) continue;
    visible_.push_back(&mesh);
    ahead.include(mesh.bounds.distancesFrom(pass.view.ahead));
  }
  for (const Surface& surface : pass.surfaces.of(plan_.surfaces)) {
    for (const SeenMirror& seen : surface.mirrors.of(plan_.mirrors)) {
      ahead.include(seen.mirror->bounds.distancesFrom(pass.view.ahead));
    }
  }
  chooseProjection(pass, ahead);
  batcher_.addBatches(plan_, pass, visible_);
  addSurfaces(pass, scene.settings());
}

void Planner::addSurfaces(Pass& pass, const SceneSettings& settings) {
  const std::uint32_t firstVertex = plan_.vertices.size();
  const glm::vec4 plainColor = canvasFromLinear({settings.plainColor * pass.tint, 1});
  double anyLift = 0;  // There may be too many plain mirrors to hold each against every mesh.
  if (pass.surfaces.count > 0) {
    for (const Mesh* mesh : visible_) anyLift = std::max(anyLift, plan_.roundingOf(mesh->bounds));
  }

  order_.clear();
  for (std::uint32_t i = pass.surfaces.first; i < pass.surfaces.first + pass.surfaces.count; ++i) {
    Surface& surface = plan_.surfaces[i];
    const Vec3& tint = surface.group->finish.tint;
    if (surface.reflection) {
      order_.push_back({surface.areaPixels, 0, i});
    } else {
      const auto color = tint == Vec3(1) ? plainColor : canvasFromLinear({settings.plainColor * pass.tint * tint, 1});
      tessellator_.addVertices(plan_, pass, surface, color, anyLift);
    }
  }
  pass.plainVertices = Range::since(firstVertex, plan_.vertices);

  // Each direct mirror but the last must take its mark off the stencil again, so the largest goes last.
  sortRanked(order_);
  const std::uint32_t firstDrawn = plan_.drawOrder.size();
  pass.mirrorDepthFirst = pass.surfaces.count > 1;
  for (const Ranked& ranked : order_) {
    Surface& surface = plan_.surfaces[ranked.index];
    const auto lift = liftOver(surface.group->plane);
    const glm::vec4 background =
        canvasFromLinear(settings.background * Vec4(pass.tint * surface.group->finish.tint, 1));
    tessellator_.addVertices(plan_, pass, surface, background, lift);
    plan_.drawOrder.push_back(ranked.index);
    pass.mirrorDepthFirst |= lift.has_value();
  }
  pass.drawOrder = Range::since(firstDrawn, plan_.drawOrder);
  pass.vertices = Range::since(firstVertex, plan_.vertices);
}

/// None if every visible mesh is clear in front of the plane, so that a mirror in it neither hides nor fights any.
std::optional<double> Planner::liftOver(const Plane& plane) const {
  std::optional<double> lift;
  for (const Mesh* mesh : visible_) {
    const double rounding = plan_.roundingOf(mesh->bounds);
    if (mesh->bounds.distancesFrom(plane).low <= rounding) lift = std::max(lift.value_or(0), rounding);
  }
  return lift;
}

}  // namespace mw
