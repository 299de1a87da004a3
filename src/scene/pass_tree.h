#pragma once

#include "math/polygon.h"
#include "scene/plan.h"
#include "scene/settings.h"

namespace mw {

/// The first stage of planning: which mirrors show in which, where on the screen, and which of them get a pass.
class PassTree {
 public:
  /// Appends passes and their surfaces to a cleared plan, whose origin and textures are set.
  void grow(Plan& plan, const Camera& camera, const PixelRect& window, const MirrorGroups& groups,
            const SceneSettings& settings);

 private:
  struct Waiting {
    double area;
    std::uint32_t surface;
    auto operator<=>(const Waiting&) const = default;
  };

  void findSurfaces(Plan& plan, std::uint32_t passIndex, const MirrorGroups& groups, int maxBounces);
  double addIfSeen(Plan& plan, const Pass& pass, const Mirror& mirror);
  Pass passThrough(Plan& plan, Surface& surface, bool underwater, const SceneSettings& settings);

  List<Waiting> waiting_;  // a heap
  PolygonClipper clipper_;
  ConvexHull hull_;
  List<Vec3> corners_;
  List<Vec2> points_;
};

}  // namespace mw
