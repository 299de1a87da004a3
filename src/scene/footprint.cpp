#include "scene/footprint.h"

#include "scene/sight.h"

namespace mw {

bool hasBed(const Plan& plan, const MirrorGroup& group) {
  const bool sunken = plan.content.distancesFrom(group.plane).low < -plan.roundingOf(plan.content);
  return group.finish.coating.water && (sunken || !plan.hasLoneMirror());
}

Rect footprintOf(const Plan& plan, const Pass& pass) {
  constexpr std::size_t kMostMeshes = 256;
  if (plan.meshes.size() > kMostMeshes) return pass.view.rectAround(plan.content);
  Rect footprint;
  for (const Mesh* mesh : plan.meshes) {
    if (plan.maySee(pass, mesh->bounds)) footprint.include(pass.view.rectAround(mesh->bounds));
  }
  return footprint;
}

double blurTailOf(const Plan& plan, const View& view, const MirrorGroup& group) {
  // A blur is wider the higher a thing is, and its tail has faded after five widths. A texture's own margin is twice
  // the widest blur.
  const double height = std::max(plan.content.distancesFrom(group.plane).high, 0.0);
  const double share = view.isPerspective() ? height / (height + glm::dot(group.plane, view.eye)) : 1;
  const auto blur = [&](double of) { return widestBlur(group.finish.coating, view, plan.picture.y, of); };
  return std::max(5 * blur(share) - 2 * blur(1), 0.0);
}

}  // namespace mw
