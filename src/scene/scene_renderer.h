#pragma once

#include "gl/context.h"
#include "scene/blur_pyramid.h"
#include "scene/coat_drawer.h"
#include "scene/mesh_drawer.h"
#include "scene/planner.h"
#include "scene/scene_targets.h"
#include "scene/sky_drawer.h"

namespace mw {

/// Draws scenes in the current context, and owns the GL objects that this takes.
class SceneRenderer {
 public:
  explicit SceneRenderer(const gl::Context& context);

  Result<FrameStats> render(const Scene& scene, glm::ivec2 canvasSize);
  /// Draws a part of a picture, and leaves it bound as the framebuffer.
  Result<FrameStats> renderTile(const Scene& scene, glm::ivec2 pictureSize, const PixelRect& tile);

 private:
  Result<> draw(const Scene& scene, glm::ivec2 pictureSize, const PixelRect& window, bool offscreen);
  void drawShadows(const Plan& plan);
  void drawTarget(const Plan& plan, const Pass& pass);
  const gl::RenderTarget& drawTexture(const Plan& plan, const Pass& pass);
  void drawPass(const Plan& plan, const Pass& pass);
  void drawDirect(const Plan& plan, const Pass& pass, const Surface& surface, const Pass& reflection, bool isLast);
  void drawCoated(const Plan& plan, const Pass& pass, const Surface& surface);
  void bindTarget(const Pass& pass) const;

  gl::Capabilities capabilities_;
  SceneTargets targets_;
  Planner planner_;
  Lighting lighting_;
  MeshDrawer meshes_;
  MirrorDrawer mirrors_;
  CoatDrawer coats_;
  SkyDrawer sky_;
  BlurPyramid pyramid_;
  gl::ProgramFamily copy_;
  FrameStats stats_;
};

}  // namespace mw
