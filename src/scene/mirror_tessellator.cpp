#include "scene/mirror_tessellator.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace mw {
namespace {

/// Every rasteriser has at least this many steps to a pixel. Corners on that grid are not moved by it.
constexpr double kSubpixels = 16;
constexpr double kDepthStep = 2.0 / (1 << 24);
constexpr double kOffsetSteps = 4;
constexpr double kCircleErrorPixels = 0.08;
constexpr double kMostCircleSides = 4096;

/// The depth of a plane as a function of x and y in the clip cube.
Vec3 depthOfPlane(const Plane& inClip) { return -Vec3(inClip.x, inClip.y, inClip.w) / inClip.z; }

Vec3 depthOfSurface(const Pass& pass, const MirrorGroup& group, std::optional<double> lift) {
  Plane plane = group.plane;
  if (lift) plane.w -= pass.view.isPerspective() ? std::min(*lift, 0.1 * glm::dot(plane, pass.view.eye)) : *lift;
  Vec3 depth = depthOfPlane(plane * glm::inverse(pass.clipFromWorld));

  // A polygon offset. A flush wall's corners move by up to half a subpixel each way, and its depth with them.
  const Vec2 slopePerPixel = 2.0 * glm::abs(Vec2(depth)) / Vec2(pass.target.texels.size);
  if (lift) depth.z -= (slopePerPixel.x + slopePerPixel.y) / kSubpixels;
  depth.z -= kOffsetSteps * (1 + group.layer) * kDepthStep / (pass.depthRange.high - pass.depthRange.low);
  return depth;
}

}  // namespace

void MirrorTessellator::addVertices(Plan& plan, const Pass& pass, Surface& surface, const glm::vec4& color,
                                    std::optional<double> lift) {
  depthFromClip_ = depthOfSurface(pass, *surface.group, lift);
  color_ = 255.0F * color + 0.5F;
  const std::uint32_t firstVertex = plan.vertices.size();
  for (SeenMirror& seen : surface.mirrors.of(plan.mirrors)) {
    const std::uint32_t firstOwn = plan.vertices.size();
    const MirrorOutline& outline = *seen.mirror->outline;
    if (outline.type == ShapeType::Circle) addCircle(plan, pass, seen);
    if (outline.type == ShapeType::Rectangle) addConvex(plan, pass, *seen.mirror, outline.hull);
    for (std::size_t i = 0; i < outline.triangles.size(); i += 3) {
      addConvex(plan, pass, *seen.mirror, std::span(outline.triangles).subspan(i, 3));
    }
    seen.vertices = Range::since(firstOwn, plan.vertices);
  }
  surface.vertices = Range::since(firstVertex, plan.vertices);
}

void MirrorTessellator::addCircle(Plan& plan, const Pass& pass, const SeenMirror& seen) {
  const Plane pixel = pass.view.pixelSize();
  const double smallestPixel = pass.view.isPerspective() ? glm::length(Vec3(pixel)) * seen.nearest : pixel.w;
  const double radiusPixels = pass.target.resolution * seen.mirror->bounds.radius / smallestPixel;
  // n sides fall short of the circle by about radius · π² / 2n². Powers of two keep the corners still as it moves.
  const double needed = std::numbers::pi * std::sqrt(radiusPixels / (2 * kCircleErrorPixels));
  const unsigned sides = std::bit_ceil(static_cast<unsigned>(std::clamp(needed, 8.0, kMostCircleSides)));

  const Vec2 step = unitVector(360.0 / sides);
  const Mat2 turn(step, Vec2(-step.y, step.x));
  circle_.clear();
  circle_.push_back({seen.mirror->outline->bounds.radius, 0});
  while (circle_.size() < sides) circle_.push_back(turn * circle_.back());
  addConvex(plan, pass, *seen.mirror, circle_);
}

void MirrorTessellator::addConvex(Plan& plan, const Pass& pass, const Mirror& mirror, std::span<const Vec2> outline) {
  corners_.clear();
  for (const Vec2& corner : outline) corners_.push_back(mirror.worldPoint(corner));

  ring_.clear();
  const Vec2 stepsPerUnit = 0.5 * kSubpixels * Vec2(pass.target.texels.size);
  for (const Vec3& corner : clipper_.clip(clipper_.clip(corners_, pass.depthLimits), pass.outline.of(plan.planes))) {
    const Vec2 snapped =
        glm::floor(Vec2(transformPoint(pass.clipFromWorld, corner)) * stepsPerUnit + 0.5) / stepsPerUnit;
    ring_.push_back({Vec3(snapped, glm::dot(depthFromClip_, Vec3(snapped, 1))), color_});
  }

  // Cutting off every other corner, round after round, leaves a few large triangles where a fan has many long ones.
  const std::size_t count = ring_.size();
  for (std::size_t step = 1; 2 * step < count; step *= 2) {
    for (std::size_t i = 0; i + step < count; i += 2 * step) {
      const std::size_t last = i + 2 * step < count ? i + 2 * step : 0;
      for (const std::size_t corner : {i, i + step, last}) plan.vertices.push_back(ring_[corner]);
    }
  }
}

}  // namespace mw
