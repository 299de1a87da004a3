#pragma once

#include "scene/mesh_batcher.h"
#include "scene/mirror_tessellator.h"
#include "scene/pass_tree.h"
#include "scene/scene.h"

namespace mw {

/// Decides what a frame draws, for both ways of drawing a mirror. It keeps its memory from frame to frame.
class Planner {
 public:
  /// Plans a window of the camera's viewport. The plan points into the scene, and lasts until that changes or the next
  /// call. Every call must be for the same scene.
  const Plan& plan(const Scene& scene, const Camera& camera, const PixelRect& window, int maxTextureSize);

 private:
  /// All that does not depend on the camera.
  void survey(const Scene& scene);
  void fill(Pass& pass, const SceneSettings& settings);
  void addSurfaces(Pass& pass, const SceneSettings& settings);

  std::uint64_t revision_ = 0;
  Plan plan_{};
  MirrorGroups groups_;
  PassTree tree_;
  MeshBatcher batcher_;
  MirrorTessellator tessellator_;

  List<Ranked> order_;
};

}  // namespace mw
