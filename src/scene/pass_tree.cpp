#include "scene/pass_tree.h"

#include <algorithm>

#include "math/quad.h"
#include "scene/footprint.h"
#include "scene/sight.h"

namespace mw {
namespace {

constexpr double kSmallestAreaPixels = 1e-3;
/// With more mirrors in a group, testing each mesh against each of them costs more than it saves.
constexpr std::uint32_t kMostWindows = 8;
constexpr Plane kEverywhere(0, 0, 0, 1);

Range addPlanesAround(Plan& plan, const View& view, std::span<const Vec2> polygon) {
  const std::uint32_t first = plan.planes.size();
  view.appendPlanesAround(polygon, plan.planes);
  return Range::since(first, plan.planes);
}

/// Makes a pass fill the whole of a target.
void fillTarget(Plan& plan, Pass& pass, const Target& target) {
  pass.target = target;
  pass.scissor = {{0, 0}, target.texels.size};
  pass.outline = addPlanesAround(plan, pass.view, quadOf(target.onCanvas()));
}

/// The texture for a surface that shows in this part of the canvas.
Target textureFor(const Plan& plan, const Pass& parent, const MirrorFinish& finish, const Rect& onCanvas,
                  bool underwater) {
  const Coating& coating = finish.coating;
  const double resolution = std::min(finish.textureResolution().value_or(1), plan.textures.resolution);
  const Vec2 low = plan.textures.limit.origin;
  const Vec2 high = low + Vec2(plan.textures.limit.size);
  const int grid = underwater ? 1 : 1 << blurLevelsFor(widestBlur(coating, parent.view, plan.picture.y) * resolution);

  // The margins give the filter true texels to read at the canvas's edge and the mirror's.
  const int beyond = grid > 1 ? 0 : 1;
  const glm::ivec2 first = glm::ivec2(low * resolution) - beyond;
  Target target{.nesting = parent.target.nesting + 1,
                .resolution = resolution,
                .texels = {first, glm::ivec2(glm::ceil(high * resolution)) + beyond - first},
                .raw = parent.target.raw || coating.matters(),
                .measured = coating.measures() || coating.water,
                .underwater = underwater};
  const PixelRect needed = target.covering(onCanvas, 2 * grid - 1);
  // A blur whose grid followed the mirror about would shimmer.
  const glm::ivec2 aligned = glm::max((first + needed.origin) & -grid, first);
  target.texels = {aligned, first + needed.origin + needed.size - aligned};
  return target;
}

}  // namespace

void PassTree::grow(Plan& plan, const Camera& camera, const PixelRect& window, const MirrorGroups& groups,
                    const SceneSettings& settings) {
  const View view = View::of(camera);
  Pass root{.view = view, .depthLimits = {view.nearPlane(), view.farPlane()}};
  root.nearest = signedDistance(view.ahead, camera.ray(0.5 * camera.viewport()).origin);
  fillTarget(plan, root, {.texels = window});
  plan.passes.push_back(root);

  waiting_.clear();
  findSurfaces(plan, 0, groups, settings.maxBounces);
  // Largest first, so that the budget runs out on what is least seen.
  const auto hasBudget = [&] { return std::cmp_less_equal(plan.passes.size(), settings.maxPasses); };
  while (hasBudget() && !waiting_.empty()) {
    std::ranges::pop_heap(waiting_);
    const std::uint32_t index = waiting_.back().surface;
    waiting_.pop_back();
    for (const bool underwater : {false, true}) {
      Surface& surface = plan.surfaces[index];
      if (underwater && !(hasBed(plan, *surface.group) && hasBudget())) break;
      (underwater ? surface.beneath : surface.reflection) = plan.passes.size();
      plan.passes.push_back(passThrough(plan, surface, underwater, settings));
      findSurfaces(plan, plan.passes.size() - 1, groups, settings.maxBounces);
    }
  }
}

void PassTree::findSurfaces(Plan& plan, std::uint32_t passIndex, const MirrorGroups& groups, int maxBounces) {
  Pass& pass = plan.passes[passIndex];
  const std::uint32_t firstSurface = plan.surfaces.size();
  for (const MirrorGroup& group : groups.groups()) {
    if (!pass.view.seesFrontOf(group.plane)) continue;
    const std::uint32_t firstMirror = plan.mirrors.size();
    double area = 0;
    for (const Mirror* mirror : groups.membersOf(group)) area += addIfSeen(plan, pass, *mirror);
    if (area == 0) continue;

    const bool lacksTexture = group.finish.coating.matters() && pass.target.nesting == plan.textures.nesting;
    if (pass.bounces < maxBounces && !lacksTexture) {
      waiting_.push_back({area, plan.surfaces.size()});
      std::ranges::push_heap(waiting_);
    }
    plan.surfaces.push_back(
        {.group = &group, .seenBy = passIndex, .mirrors = Range::since(firstMirror, plan.mirrors), .areaPixels = area});
  }
  pass.surfaces = Range::since(firstSurface, plan.surfaces);
}

/// Returns the area of the screen in which the mirror may show.
double PassTree::addIfSeen(Plan& plan, const Pass& pass, const Mirror& mirror) {
  if (!plan.maySee(pass, mirror.bounds)) return 0;
  corners_.clear();
  for (const Vec2& corner : mirror.outline->hull) corners_.push_back(mirror.worldPoint(corner));

  points_.clear();
  double nearest = kInfinity;
  for (const Vec3& corner : clipper_.clip(clipper_.clip(corners_, pass.depthLimits), pass.outline.of(plan.planes))) {
    points_.push_back(pass.view.project(corner));
    nearest = std::min(nearest, signedDistance(pass.view.ahead, corner));
  }
  const auto window = hull_.of(points_);
  const double area = signedArea(window);
  if (area < kSmallestAreaPixels) return 0;

  const std::uint32_t firstPoint = plan.points.size();
  plan.points.append_range(window);
  plan.mirrors.push_back({&mirror, Range::since(firstPoint, plan.points), nearest, {}});
  return area;
}

/// The view in a surface, or through it.
Pass PassTree::passThrough(Plan& plan, Surface& surface, bool underwater, const SceneSettings& settings) {
  const bool clipping = settings.clipping;
  const Pass& parent = plan.passes[surface.seenBy];
  const MirrorGroup& group = *surface.group;
  const auto seen = surface.mirrors.of(plan.mirrors);

  Pass pass{.view = underwater ? parent.view : parent.view.reflectedIn(group.plane),
            .bounces = parent.bounces + 1,
            .reflected = parent.reflected || !underwater,
            .tint = underwater ? parent.tint : parent.tint * group.finish.tint,
            .nearest = plan.passes.front().nearest};
  if (clipping) pass.clipPlane = group.plane + Plane(0, 0, 0, group.finish.clipBias);
  if (underwater) pass.clipPlane = -group.plane;
  // The camera's far plane does not apply: a line of sight grows longer with every bounce.
  pass.depthLimits = {pass.view.nearPlane(), pass.clipPlane.value_or(kEverywhere)};

  points_.clear();
  double nearest = kInfinity;
  for (const SeenMirror& mirror : seen) {
    points_.append_range(mirror.window.of(plan.points));
    nearest = std::min(nearest, mirror.nearest);
  }
  // Halved to leave room for a texture's margin.
  if (clipping && group.finish.clipBias <= 0) pass.nearest = std::max(pass.nearest, nearest / 2);

  const bool textured = group.finish.textureResolution() && parent.target.nesting < plan.textures.nesting;
  const Coating& coating = group.finish.coating;
  const double bend = widestBend(coating, plan.picture.y);
  Rect region = boundsOf(points_).grown(bend);
  // A plain texture holds the background too, so all of it is needed.
  if (plan.hasLoneMirror() && (underwater || !settings.showsSky()) && (!textured || coating.matters())) {
    const Rect footprint = footprintOf(plan, pass).grown(2 + (underwater ? 0 : blurTailOf(plan, parent.view, group)));
    region = {glm::clamp(footprint.low, region.low, region.high), glm::clamp(footprint.high, region.low, region.high)};
  }
  if (textured) {
    fillTarget(plan, pass, textureFor(plan, parent, group.finish, region, underwater));
    surface.filled.include(pass.target.onCanvas().grown(bend));
    const double ratio = pass.target.resolution / parent.target.resolution;
    if (ratio != 1) pass.filterReach = 1 + 0.5 * ratio;
    return pass;
  }

  pass.target = parent.target;
  pass.stencil = parent.stencil + 1;
  pass.scissor = pass.target.covering(region);
  pass.outline = addPlanesAround(plan, pass.view, hull_.of(points_));
  if (seen.size() > 1 && seen.size() <= kMostWindows) {
    const std::uint32_t firstWindow = plan.windows.size();
    for (const SeenMirror& mirror : seen) {
      plan.windows.push_back(addPlanesAround(plan, pass.view, mirror.window.of(plan.points)));
    }
    pass.windows = Range::since(firstWindow, plan.windows);
  }
  return pass;
}

}  // namespace mw
