#include "scene/planner.h"

#include <algorithm>

#include "math/color.h"
#include "scene/flush.h"
#include "scene/pass_projection.h"
#include "scene/shadow.h"

namespace mw {

const Plan& Planner::plan(const Scene& scene, const Camera& camera, const PixelRect& window, int maxTextureSize) {
  plan_.clear();
  plan_.origin =
      camera.isPerspective() ? Vec3(camera.eye()) : camera.unproject({0.5 * camera.viewport(), 0}).value_or(Vec3(0));
  plan_.picture = camera.viewport();
  plan_.time = scene.time();
  plan_.shadowsAreNew = std::exchange(revision_, scene.revision()) != scene.revision();
  if (plan_.shadowsAreNew) survey(scene);

  plan_.textures = TextureBudget::choose(plan_.groups, View::of(camera), plan_.picture, window,
                                         scene.settings().maxBounces, maxTextureSize);
  tree_.grow(plan_, camera, window, groups_, scene.settings());
  assignDepthRanges(plan_.passes);
  for (Pass& pass : plan_.passes) fill(pass, scene.settings());
  return plan_;
}

void Planner::survey(const Scene& scene) {
  groups_.update(scene.mirrors());
  plan_.groups = groups_.groups();
  scene.gatherMeshes(plan_.meshes);
  Box box;
  double size = 0;
  for (const auto& prop : scene.props().objects()) size = std::max(size, prop->size);
  for (const Mesh* mesh : plan_.meshes) {
    box.include(mesh->bounds);
    if (!mesh->part) size = std::max(size, 2 * mesh->bounds.radius);
  }
  plan_.contentSize = size > 0 ? size : 1;
  plan_.content = box.isEmpty() ? Bounds{} : box.bounds();

  plan_.shadows.clear();
  for (const MirrorGroup& group : plan_.groups) {
    if (group.finish.coating.shadow == 0) continue;
    plan_.shadows.push_back(shadowOn(group, groups_.membersOf(group), plan_.meshes, plan_.contentSize));
    MeshBatcher::findVisible(plan_, plan_.shadows.back().pass);
    batcher_.addBatches(plan_, plan_.shadows.back().pass);
  }
}

void Planner::fill(Pass& pass, const SceneSettings& settings) {
  Interval ahead = MeshBatcher::findVisible(plan_, pass);
  for (const Surface& surface : pass.surfaces.of(plan_.surfaces)) {
    for (const SeenMirror& seen : surface.mirrors.of(plan_.mirrors)) {
      ahead.include(seen.mirror->bounds.distancesFrom(pass.view.ahead));
    }
  }
  chooseProjection(pass, ahead);
  addSurfaces(pass, settings);
  batcher_.addBatches(plan_, pass);
}

void Planner::addSurfaces(Pass& pass, const SceneSettings& settings) {
  const std::uint32_t firstVertex = plan_.vertices.size();
  if (pass.surfaces.count > 1 || settings.showsSky()) pass.mirrorDepthFirst = kWholePlane;
  const auto add = [&](Surface& surface, const Vec4& color) {
    // There may be thousands of tiny plain mirrors, too many to hold each against every mesh.
    constexpr double kTinyAreaPixels = 256;
    const bool negligible = !surface.reflection && surface.areaPixels < kTinyAreaPixels;
    const Clearance clearance = negligible ? Clearance{.lift = 0} : settleFlushMeshes(plan_, pass, surface);
    pass.mirrorDepthFirst.include(clearance.hidden);
    tessellator_.addVertices(plan_, pass, surface, canvasFromLinear(color), clearance.lift);
  };

  // Each direct mirror but the last must take its mark off the stencil again, so the largest goes last. Translucent
  // ones follow, from the farthest.
  order_.clear();
  for (std::uint32_t i = pass.surfaces.first; i < pass.surfaces.first + pass.surfaces.count; ++i) {
    Surface& surface = plan_.surfaces[i];
    const MirrorFinish& finish = surface.group->finish;
    if (finish.coating.isTranslucent()) {
      order_.push_back({kInfinity, -plan_.mirrors[surface.mirrors.first].nearest, i});
    } else if (surface.reflection || finish.coating.matters()) {
      order_.push_back({surface.areaPixels, 0, i});
    } else {
      add(surface, {settings.plainColor * pass.tint * finish.tint, 1});
    }
  }
  pass.vertices = pass.plainVertices = Range::since(firstVertex, plan_.vertices);

  sortRanked(order_);
  const std::uint32_t firstDrawn = plan_.drawOrder.size();
  for (const Ranked& ranked : order_) {
    Surface& surface = plan_.surfaces[ranked.index];
    add(surface, pass.backgroundOf(settings.background, pass.tint * surface.group->finish.tint));
    plan_.drawOrder.push_back(ranked.index);
    if (ranked.major < kInfinity) pass.vertices = Range::since(firstVertex, plan_.vertices);
  }
  pass.drawOrder = Range::since(firstDrawn, plan_.drawOrder);
}

}  // namespace mw
