#pragma once

#include "math/polygon.h"
#include "scene/plan.h"

namespace mw {

/// Turns a surface into triangles on the target. They are clipped and projected here, in doubles, so that a mirror of
/// any size has exact edges and depth, and tiles meet without cracks.
class MirrorTessellator {
 public:
  /// With a `lift`, the surface wins against whatever lies in its plane, or up to that far in front.
  void addVertices(Plan& plan, const Pass& pass, Surface& surface, const glm::vec4& color, std::optional<double> lift);

 private:
  void addCircle(Plan& plan, const Pass& pass, const SeenMirror& seen);
  void addConvex(Plan& plan, const Pass& pass, const Mirror& mirror, std::span<const Vec2> outline);

  Vec3 depthFromClip_{};  // depth = dot(this, (x, y, 1))
  glm::u8vec4 color_{};
  PolygonClipper clipper_;
  List<Vec2> circle_;
  List<Vec3> corners_;
  List<MirrorVertex> ring_;
};

}  // namespace mw
