#include "scene/planner.h"

#include <algorithm>
#include <cmath>

#include "math/color.h"
#include "scene/flush.h"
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
    visible_.push_back({&mesh});
    ahead.include(mesh.bounds.distancesFrom(pass.view.ahead));
  }
  for (const Surface& surface : pass.surfaces.of(plan_.surfaces)) {
    for (const SeenMirror& seen : surface.mirrors.of(plan_.mirrors)) {
      ahead.include(seen.mirror->bounds.distancesFrom(pass.view.ahead));
    }
  }
  chooseProjection(pass, ahead);
  addSurfaces(pass, scene.settings());
  batcher_.addBatches(plan_, pass, visible_);
}

void Planner::addSurfaces(Pass& pass, const SceneSettings& settings) {
  const std::uint32_t firstVertex = plan_.vertices.size();
  pass.mirrorDepthFirst = pass.surfaces.count > 1;
  const auto add = [&](Surface& surface, const Vec4& color) {
    // There may be thousands of tiny plain mirrors, too many to hold each against every mesh.
    constexpr double kTinyAreaPixels = 256;
    const bool negligible = !surface.reflection && surface.areaPixels < kTinyAreaPixels;
    const Clearance clearance = negligible ? Clearance{.lift = 0} : settleFlushMeshes(plan_, pass, surface, visible_);
    pass.mirrorDepthFirst |= clearance.hidesMeshes;
    const Vec4 tint(pass.tint * surface.group->finish.tint, 1);
    tessellator_.addVertices(plan_, pass, surface, canvasFromLinear(color * tint), clearance.lift);
  };

  order_.clear();
  for (std::uint32_t i = pass.surfaces.first; i < pass.surfaces.first + pass.surfaces.count; ++i) {
    Surface& surface = plan_.surfaces[i];
    if (surface.reflection) {
      order_.push_back({surface.areaPixels, 0, i});
    } else {
      add(surface, {settings.plainColor, 1});
    }
  }
  pass.plainVertices = Range::since(firstVertex, plan_.vertices);

  // Each direct mirror but the last must take its mark off the stencil again, so the largest goes last.
  sortRanked(order_);
  const std::uint32_t firstDrawn = plan_.drawOrder.size();
  for (const Ranked& ranked : order_) {
    add(plan_.surfaces[ranked.index], settings.background);
    plan_.drawOrder.push_back(ranked.index);
  }
  pass.drawOrder = Range::since(firstDrawn, plan_.drawOrder);
  pass.vertices = Range::since(firstVertex, plan_.vertices);
}

}  // namespace mw
