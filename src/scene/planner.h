#pragma once

#include "scene/mesh_batcher.h"
#include "scene/mirror_tessellator.h"
#include "scene/pass_tree.h"
#include "scene/scene.h"

namespace mw {

/// Decides what a frame draws, for both ways of drawing a mirror. It keeps its memory from frame to frame.
class Planner {
 public:
  /// A textured mirror inside this many others is drawn directly, into the texture that shows it.
  static constexpr int kMostNestedTextures = 3;
  static constexpr double kMostTexels = 1 << 26;

  /// The plan points into the scene, and lasts until that changes or the next call.
  const Plan& plan(const Scene& scene, const Camera& camera, int maxTextureSize);

 private:
  void chooseTextures(const Vec2& canvas, int maxBounces, int maxTextureSize);
  void fill(Pass& pass, const Scene& scene);
  void addSurfaces(Pass& pass, const SceneSettings& settings);

  Plan plan_{};
  MirrorGroups groups_;
  PassTree tree_;
  MeshBatcher batcher_;
  MirrorTessellator tessellator_;
  std::vector<Instance> visible_;
  std::vector<Ranked> order_;
};

}  // namespace mw
