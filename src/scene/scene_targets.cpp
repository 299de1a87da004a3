#include "scene/scene_targets.h"

#include "scene/shadow.h"

namespace mw {
namespace {

void keep(std::vector<gl::RenderTarget>& targets, std::size_t count, const gl::RenderTarget::Desc& desc,
          const gl::RenderTarget* twins = nullptr) {
  while (!targets.empty() && (targets.size() > count || targets.back().desc() != desc)) targets.pop_back();
  while (targets.size() < count) targets.emplace_back(desc, twins ? twins + targets.size() : nullptr);
}

}  // namespace

void SceneTargets::prepare(const Plan& plan, bool offscreen) {
  const TextureBudget& budget = plan.textures;
  // Two texels to a pixel are as smooth as multisampling already.
  const gl::RenderTarget::Desc texture{.size = budget.size,
                                       .samples = budget.resolution < 2 ? canvasSamples_ : 0,
                                       .format = GLenum(budget.coated && drawsFloats_ ? GL_RGBA16F : GL_RGBA8),
                                       .readableDepth = budget.coated};
  keep(reflections_, budget.nesting, texture);
  keep(beds_, budget.water ? budget.nesting : 0, texture, reflections_.data());
  keep(standIn_, offscreen ? 1 : 0, {plan.passes.front().target.texels.size, canvasSamples_});
  keep(shadowView_, plan.shadows.empty() ? 0 : 1, {.size = glm::ivec2(kShadowTexels), .readableDepth = true});
  while (shadowMaps_.size() > plan.shadows.size()) shadowMaps_.pop_back();
  while (shadowMaps_.size() < plan.shadows.size()) shadowMaps_.emplace_back(glm::ivec2(kShadowTexels / 2));
}

const gl::RenderTarget* SceneTargets::of(const Pass& pass) const {
  if (pass.castsShadow) return shadowView_.data();
  if (pass.target.nesting == 0) return standIn();
  return &(pass.target.underwater ? beds_ : reflections_)[pass.target.nesting - 1];
}

bool SceneTargets::isMultisampled(const Pass& pass) const {
  const gl::RenderTarget* target = of(pass);
  return (target ? target->desc().samples : canvasSamples_) > 0;
}

}  // namespace mw
