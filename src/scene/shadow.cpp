#include "scene/shadow.h"

namespace mw {
namespace {

/// These three are shares of the height at which the shadow has faded.
constexpr double kContact = 1.0 / 256;
constexpr double kSoftness = 0.4;
constexpr double kSpread = 0.7;

/// The extent of some bounds along the two axes of a plane.
Rect footprintOf(const Bounds& bounds, const Mat4& planeFromWorld) {
  const Interval x = bounds.distancesFrom(row(planeFromWorld, 0));
  const Interval y = bounds.distancesFrom(row(planeFromWorld, 1));
  return {{x.low, y.low}, {x.high, y.high}};
}

}  // namespace

Shadow shadowOn(const MirrorGroup& group, std::span<const Mirror* const> members, std::span<const Mesh* const> meshes,
                double contentSize) {
  const Plane& plane = group.plane;
  const double height = group.finish.coating.shadowHeight.value_or(0.4 * contentSize);
  const Vec3 x = glm::normalize(members.front()->worldFromOutline[0]);
  const Mat4 planeFromWorld =
      glm::transpose(Mat4(Vec4(x, 0), Vec4(glm::cross(x, Vec3(plane)), 0), plane, Vec4(0, 0, 0, 1)));

  Pass pass{.depthLimits = {plane - Plane(0, 0, 0, kContact * height), Plane(0, 0, 0, height) - plane},
            .target = {.texels = {{0, 0}, glm::ivec2(kShadowTexels)}},
            .scissor = {{0, 0}, glm::ivec2(kShadowTexels)},
            .depthRange = {0, 1},
            .castsShadow = true};
  Rect casters;
  Rect mirrors;
  for (const Mesh* mesh : meshes) {
    if (!mesh->showsIn(false) || !mesh->bounds.mayBeInFrontOf(pass.depthLimits)) continue;
    casters.include(footprintOf(mesh->bounds, planeFromWorld));
  }
  for (const Mirror* mirror : members) mirrors.include(footprintOf(mirror->bounds, planeFromWorld));
  Rect both{glm::max(casters.low, mirrors.low), glm::min(casters.high, mirrors.high)};
  if (casters.low.x > casters.high.x) both = mirrors;

  const double half = 0.55 * std::max({both.size().x, both.size().y, 0.0}) + kSpread * height;
  pass.clipFromWorld = scaling({1 / half, 1 / half, 2 / ((1 + 2 * kContact) * height)}) *
                       translation(-Vec3(both.at(Vec2(0.5)), 0.5 * height)) * planeFromWorld;
  pass.view = {glm::inverse(pass.target.clipFromScreen()) * pass.clipFromWorld, {-Vec3(plane), 0}, plane, false};
  return {group.index, plane, height, pass};
}

Sight sightOf(const Shadow& shadow) {
  Sight sight = Sight::from(shadow.pass, shadow.plane);
  sight.fadeHeight = shadow.height;
  sight.coneAngle = kSoftness;
  sight.blurWidths = {3, 1 << kShadowBlurLevels};
  sight.blurLevels = kShadowBlurLevels;
  return sight;
}

Pass backFacesOf(const Shadow& shadow) {
  Pass pass = shadow.pass;
  pass.view.mirrored = !pass.view.mirrored;
  pass.clipFromWorld = translation({0, 0, -4 * kContact}) * pass.clipFromWorld;
  return pass;
}

}  // namespace mw
