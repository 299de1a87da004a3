#include "scene/scene_renderer.h"

#include "math/color.h"
#include "scene/shadow.h"
#include "shaders.h"

namespace mw {
namespace {

void scissorTo(const PixelRect& rect) { glScissor(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y); }

/// Confines drawing to the pixels and the slice of depth that belong to a pass.
void enter(const Pass& pass) {
  scissorTo(pass.scissor);
  gl::setDepthRange(pass.depthRange.low, pass.depthRange.high);
  (pass.stencil > 0 ? glEnable : glDisable)(GL_STENCIL_TEST);
  glStencilFunc(GL_EQUAL, pass.stencil, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

void clearTo(const glm::vec4& color) {
  gl::setClearColor(color);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace

SceneRenderer::SceneRenderer(const gl::Context& context)
    : capabilities_(gl::Capabilities::query()),
      targets_(capabilities_.samples, context.enableExtension("EXT_color_buffer_float")),
      copy_(shaders::kViewportVert, shaders::kCopyFrag) {}

Result<FrameStats> SceneRenderer::render(const Scene& scene, glm::ivec2 canvasSize) {
  // The context may have been made by others, without a stencil buffer.
  const bool offscreen = !capabilities_.hasDepthAndStencil;
  MW_TRY(draw(scene, canvasSize, {{0, 0}, canvasSize}, offscreen));
  if (!offscreen) return stats_;

  MW_TRY(copy_.prepare());
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  copy_.use().setTexture("source", 0, targets_.standIn()->colors());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  stats_.countDraw(1);
  return stats_;
}

Result<FrameStats> SceneRenderer::renderTile(const Scene& scene, glm::ivec2 pictureSize, const PixelRect& tile) {
  return draw(scene, pictureSize, tile, true).transform([&] { return stats_; });
}

Result<> SceneRenderer::draw(const Scene& scene, glm::ivec2 pictureSize, const PixelRect& window, bool offscreen) {
  auto camera = Camera::create(scene.camera(), pictureSize);
  MW_TRY(camera);
  const Plan& plan = planner_.plan(scene, *camera, window, capabilities_.maxTextureSize);
  gl::resetState();
  lighting_.prepare(scene, plan);
  MW_TRY(meshes_.prepare(scene, plan, lighting_, capabilities_.maxTextureSize));
  MW_TRY(mirrors_.prepare(plan));
  MW_TRY(coats_.prepare(plan, lighting_));
  MW_TRY(sky_.prepare(lighting_));
  const int shadowLevels = plan.shadows.empty() ? 0 : kShadowBlurLevels;
  MW_TRY(pyramid_.prepare(glm::max(plan.textures.size, kShadowTexels), std::max(plan.textures.blurLevels, shadowLevels),
                          targets_.blurFormat()));
  targets_.prepare(plan, offscreen);

  stats_ = {.passes = static_cast<int>(plan.passes.size())};
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glStencilMask(0xFF);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (plan.shadowsAreNew) drawShadows(plan);
  drawTarget(plan, plan.passes.front());

  gl::resetState();
  if (offscreen) targets_.standIn()->resolve(window.size, false);
  return {};
}

void SceneRenderer::bindTarget(const Pass& pass) const {
  const gl::RenderTarget* target = targets_.of(pass);
  glBindFramebuffer(GL_FRAMEBUFFER, target ? target->framebuffer() : 0);
  glViewport(0, 0, pass.target.texels.size.x, pass.target.texels.size.y);
  enter(pass);
}

void SceneRenderer::drawShadows(const Plan& plan) {
  for (std::size_t i = 0; i < plan.shadows.size(); ++i) {
    const Shadow& shadow = plan.shadows[i];
    bindTarget(shadow.pass);
    clearTo(glm::vec4(0));
    meshes_.draw(plan, shadow.pass, shadow.pass.batches, lighting_, false, stats_);
    meshes_.draw(plan, backFacesOf(shadow), shadow.pass.batches, lighting_, false, stats_);
    pyramid_.blur(sightOf(shadow), *targets_.of(shadow.pass), &targets_.shadowMap(i), stats_);
  }
}

// NOLINTBEGIN(misc-no-recursion): the plan is a tree, at most maxBounces deep.
void SceneRenderer::drawTarget(const Plan& plan, const Pass& pass) {
  bindTarget(pass);
  // Asked to resolve exactly what was drawn, ANGLE on SwiftShader resolves the whole of a texture, however little is
  // used.
  if (pass.target.nesting > 0) scissorTo({pass.scissor.origin, pass.scissor.size + 1});
  clearTo(canvasFromLinear(pass.backgroundOf(lighting_.settings().background, pass.tint)));
  scissorTo(pass.scissor);
  drawPass(plan, pass);
}

const gl::RenderTarget& SceneRenderer::drawTexture(const Plan& plan, const Pass& pass) {
  const gl::RenderTarget& target = *targets_.of(pass);
  drawTarget(plan, pass);
  enter(pass);
  target.resolve(pass.target.texels.size, pass.target.measured);
  return target;
}

void SceneRenderer::drawPass(const Plan& plan, const Pass& pass) {
  // With the mirrors' depth in place, nothing that they hide is shaded, and their pixels keep the background.
  if (pass.mirrorDepthFirst.size().x > 0) {
    scissorTo(pass.scissor.cutAround(pass.target.covering(pass.mirrorDepthFirst, 1)).front());
    mirrors_.drawInvisibly(pass.vertices, stats_);
    scissorTo(pass.scissor);
  }
  const bool multisampled = targets_.isMultisampled(pass);
  meshes_.draw(plan, pass, pass.batches, lighting_, multisampled, stats_);
  mirrors_.drawColored(pass.plainVertices, stats_);
  if (pass.reflected || !pass.target.underwater) sky_.draw(pass, lighting_, stats_);

  const auto order = pass.drawOrder.of(plan.drawOrder);
  for (const std::uint32_t index : order) {
    const Surface& surface = plan.surfaces[index];
    const Pass& reflection = plan.passes[surface.reflection.value_or(0)];
    if (surface.group->finish.coating.matters()) {
      drawCoated(plan, pass, surface);
    } else if (reflection.stencil > 0) {
      drawDirect(plan, pass, surface, reflection, index == order.back());
    } else {
      const gl::RenderTarget& texture = drawTexture(plan, reflection);
      bindTarget(pass);
      mirrors_.drawTextured(surface.vertices, pass, reflection, texture, stats_);
    }
  }
  meshes_.drawBlended(plan, pass, lighting_, multisampled, stats_);
}

void SceneRenderer::drawDirect(const Plan& plan, const Pass& pass, const Surface& surface, const Pass& reflection,
                               bool isLast) {
  glEnable(GL_STENCIL_TEST);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  if (reflection.tint == pass.tint) {
    scissorTo(reflection.scissor);
    mirrors_.drawInvisibly(surface.vertices, stats_);
  } else {
    mirrors_.drawColored(surface.vertices, stats_);  // The background, tinted.
  }
  enter(reflection);
  drawPass(plan, reflection);
  if (isLast && pass.blended.count == 0 && !pass.target.measured) return;

  // What follows must find the mirror's own depth, and the stencil without the marks that it and deeper passes left.
  enter(pass);
  glEnable(GL_STENCIL_TEST);
  glDepthFunc(GL_ALWAYS);
  glStencilFunc(GL_LESS, pass.stencil, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  mirrors_.drawInvisibly(surface.vertices, stats_);
  glDepthFunc(GL_LEQUAL);
  enter(pass);
}

void SceneRenderer::drawCoated(const Plan& plan, const Pass& pass, const Surface& surface) {
  CoatInputs inputs;
  if (surface.beneath) inputs.beneath = &drawTexture(plan, plan.passes[*surface.beneath]);
  if (surface.reflection) {
    const Pass& reflection = plan.passes[*surface.reflection];
    inputs.reflection = &drawTexture(plan, reflection);
    const Sight sight = sightOf(plan, surface, reflection);
    if (sight.blurLevels > 0) inputs.blurred = pyramid_.blur(sight, *inputs.reflection, nullptr, stats_);
  }
  for (std::size_t i = 0; i < plan.shadows.size(); ++i) {
    if (plan.shadows[i].group != surface.group->index) continue;
    inputs.shadow = &plan.shadows[i];
    inputs.shadowMap = targets_.shadowMap(i).texture.id();
  }

  bindTarget(pass);
  if (surface.group->finish.coating.isTranslucent()) {
    glEnable(GL_BLEND);
    glDepthMask(static_cast<GLboolean>(pass.target.measured));
  }
  // A lone mirror's texture is cropped to its content. The bands around it are spared all work on a reflection.
  const bool cropped = surface.reflection && plan.hasLoneMirror();
  const auto parts = pass.scissor.cutAround(cropped ? pass.target.covering(surface.filled) : pass.scissor);
  for (const PixelRect& part : parts) {
    scissorTo(part);
    if (part.size.x > 0 && part.size.y > 0)
      coats_.draw(plan, surface, inputs, lighting_, mirrors_, &part != parts.data(), stats_);
  }
  scissorTo(pass.scissor);
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
}
// NOLINTEND(misc-no-recursion)

}  // namespace mw
