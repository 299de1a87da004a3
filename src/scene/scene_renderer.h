#pragma once

#include "gl/context.h"
#include "gl/render_target.h"
#include "scene/mesh_drawer.h"
#include "scene/mirror_drawer.h"
#include "scene/planner.h"

namespace mw {

/// Draws scenes into the canvas of the current context, and owns every GL object that this takes.
class SceneRenderer {
 public:
  SceneRenderer();

  Result<FrameStats> render(const Scene& scene, glm::ivec2 canvasSize);

 private:
  Result<> prepareTargets(const Plan& plan, glm::ivec2 canvasSize);
  [[nodiscard]] const gl::RenderTarget* targetOf(const Pass& pass) const;

  void drawTarget(const Plan& plan, const Pass& pass);
  void drawPass(const Plan& plan, const Pass& pass);
  void drawDirect(const Plan& plan, const Pass& pass, const Surface& surface, const Pass& reflection, bool isLast);
  void drawThroughTexture(const Plan& plan, const Pass& pass, const Surface& surface, const Pass& reflection);
  void bindTarget(const Pass& pass) const;

  gl::Capabilities capabilities_;
  Planner planner_;
  MeshDrawer meshes_;
  MirrorDrawer mirrors_;
  std::vector<gl::RenderTarget> textures_;   // one for each depth of nesting
  std::optional<gl::RenderTarget> standIn_;  // for a canvas whose context was made without a stencil buffer
  gl::ProgramFamily copy_;
  Vec4 background_{0};
  FrameStats stats_;
};

}  // namespace mw
