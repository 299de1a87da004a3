#include "scene/scene_renderer.h"

#include "math/color.h"
#include "shaders.h"

namespace mw {
namespace {

/// Confines drawing to the pixels and the slice of depth that belong to a pass.
void enter(const Pass& pass) {
  glScissor(pass.scissor.origin.x, pass.scissor.origin.y, pass.scissor.size.x, pass.scissor.size.y);
  glDepthRangef(static_cast<float>(pass.depthRange.low), static_cast<float>(pass.depthRange.high));
  glStencilFunc(GL_EQUAL, pass.stencil, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

}  // namespace

SceneRenderer::SceneRenderer()
    : capabilities_(gl::Capabilities::query()), copy_(shaders::kViewportVert, shaders::kCopyFrag) {}

Result<FrameStats> SceneRenderer::render(const Scene& scene, glm::ivec2 canvasSize) {
  auto camera = Camera::create(scene.camera(), canvasSize);
  MW_TRY(camera);
  const Plan& plan = planner_.plan(scene, *camera, capabilities_.maxTextureSize);
  gl::resetState();
  MW_TRY(meshes_.prepare(scene, plan));
  MW_TRY(mirrors_.prepare(plan));
  MW_TRY(prepareTargets(plan, canvasSize));

  background_ = scene.settings().background;
  stats_ = {.passes = static_cast<int>(plan.passes.size())};
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_STENCIL_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glStencilMask(0xFF);
  drawTarget(plan, plan.passes.front());

  gl::resetState();
  if (standIn_) {
    standIn_->resolve(canvasSize);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    copy_.use();
    glDrawArrays(GL_TRIANGLES, 0, 3);
    stats_.countDraw(1);
  }
  return stats_;
}

Result<> SceneRenderer::prepareTargets(const Plan& plan, glm::ivec2 canvasSize) {
  // Two texels to a pixel are as smooth as multisampling already.
  const int samples = plan.textureResolution < 2 ? capabilities_.samples : 0;
  const std::size_t count = plan.textureCount;
  while (!textures_.empty() && (textures_.size() > count || textures_.back().size() != plan.textureSize ||
                                textures_.back().samples() != samples)) {
    textures_.pop_back();
  }
  while (textures_.size() < count) textures_.emplace_back(plan.textureSize, samples);

  if (capabilities_.hasDepthAndStencil) return {};
  if (!standIn_ || standIn_->size() != canvasSize) standIn_.emplace(canvasSize, capabilities_.samples);
  return copy_.prepare();
}

const gl::RenderTarget* SceneRenderer::targetOf(const Pass& pass) const {
  if (pass.target.nesting > 0) return &textures_[pass.target.nesting - 1];
  return standIn_ ? &*standIn_ : nullptr;
}

void SceneRenderer::bindTarget(const Pass& pass) const {
  const gl::RenderTarget* target = targetOf(pass);
  glBindFramebuffer(GL_FRAMEBUFFER, target ? target->framebuffer() : 0);
  glViewport(0, 0, pass.target.texels.size.x, pass.target.texels.size.y);
  enter(pass);
}

// NOLINTBEGIN(misc-no-recursion): the plan is a tree, at most maxBounces deep.
void SceneRenderer::drawTarget(const Plan& plan, const Pass& pass) {
  bindTarget(pass);
  const glm::vec4 color = canvasFromLinear(background_ * Vec4(pass.tint, 1));
  glClearColor(color.r, color.g, color.b, color.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  drawPass(plan, pass);
}

void SceneRenderer::drawPass(const Plan& plan, const Pass& pass) {
  // With the mirrors' depth in place, nothing that they hide is shaded, and their pixels keep the background.
  if (pass.mirrorDepthFirst) mirrors_.drawInvisibly(pass.vertices, stats_);
  const gl::RenderTarget* target = targetOf(pass);
  meshes_.draw(plan, pass, (target ? target->samples() : capabilities_.samples) > 0, stats_);
  mirrors_.drawColored(pass.plainVertices, stats_);

  const auto order = pass.drawOrder.of(plan.drawOrder);
  for (const std::uint32_t index : order) {
    const Surface& surface = plan.surfaces[index];
    const Pass& reflection = plan.passes[surface.reflection.value_or(0)];
    if (reflection.stencil > 0) {
      drawDirect(plan, pass, surface, reflection, index == order.back());
    } else {
      drawThroughTexture(plan, pass, surface, reflection);
    }
  }
}

void SceneRenderer::drawDirect(const Plan& plan, const Pass& pass, const Surface& surface, const Pass& reflection,
                               bool isLast) {
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  if (reflection.tint == pass.tint) {
    mirrors_.drawInvisibly(surface.vertices, stats_);
  } else {
    mirrors_.drawColored(surface.vertices, stats_);  // The background, tinted.
  }
  enter(reflection);
  drawPass(plan, reflection);
  if (isLast) return;

  // The next mirror uses the same stencil value, so this one's marks go, with all that deeper passes left.
  enter(pass);
  glDisable(GL_DEPTH_TEST);
  glStencilFunc(GL_LESS, pass.stencil, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  mirrors_.drawInvisibly(surface.vertices, stats_);
  glEnable(GL_DEPTH_TEST);
  enter(pass);
}

void SceneRenderer::drawThroughTexture(const Plan& plan, const Pass& pass, const Surface& surface,
                                       const Pass& reflection) {
  const gl::RenderTarget& target = textures_[reflection.target.nesting - 1];
  drawTarget(plan, reflection);
  enter(reflection);
  target.resolve(reflection.target.texels.size);
  bindTarget(pass);
  mirrors_.drawTextured(surface.vertices, pass, reflection, target.size(), stats_);
}
// NOLINTEND(misc-no-recursion)

}  // namespace mw
