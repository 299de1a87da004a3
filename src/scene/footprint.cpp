#include "scene/footprint.h"

#include "scene/sight.h"

namespace mw {

bool hasBed(const Plan& plan, const MirrorGroup& group) {
  const bool sunken = plan.content.distancesFrom(group.plane).low < -plan.roundingOf(plan.content);
  return group.finish.coating.water && (sunken || plan.groups.size() > 1);
}

Rect footprintIn(const Plan& plan, const View& view, const MirrorGroup& group) {
  constexpr Rect kEverywhere{Vec2(-kInfinity), Vec2(kInfinity)};
  if (plan.groups.size() > 1 || group.finish.clipBias > 0) return kEverywhere;

  // The reflection and the bed lie between the plane and the content's corners, folded beneath it.
  Rect footprint;
  for (int i = 0; i < 16; ++i) {
    const Vec3 side(i & 1, i >> 1 & 1, i >> 2 & 1);
    Vec3 corner = plan.content.centre + plan.content.halfAxes * (2.0 * side - 1.0);
    const double above = signedDistance(group.plane, corner);
    corner -= Vec3(group.plane) * (i < 8 ? above : above + std::abs(above));
    if (signedDistance(view.nearPlane(), corner) <= 0) return kEverywhere;
    footprint.include(view.project(corner));
  }

  // A blur is wider the higher a thing is, and its tail has faded after five widths. A texture's own margin is twice
  // the widest blur.
  const double height = std::max(plan.content.distancesFrom(group.plane).high, 0.0);
  const double share = view.isPerspective() ? height / (height + glm::dot(group.plane, view.eye)) : 1;
  const auto blur = [&](double of) { return widestBlur(group.finish.coating, view, plan.picture.y, of); };
  const double reach = 2 + std::max(5 * blur(share) - 2 * blur(1), 0.0);
  return {footprint.low - reach, footprint.high + reach};
}

}  // namespace mw
