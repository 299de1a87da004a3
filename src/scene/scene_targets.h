#pragma once

#include "gl/context.h"
#include "gl/render_target.h"
#include "scene/plan.h"

namespace mw {

/// The textures that the passes of a plan draw into. They are kept from frame to frame.
class SceneTargets {
 public:
  SceneTargets(int canvasSamples, bool drawsFloats) : canvasSamples_(canvasSamples), drawsFloats_(drawsFloats) {}

  /// With `offscreen`, the camera's own pass draws into a texture too.
  void prepare(const Plan& plan, bool offscreen);

  /// Null for the canvas.
  [[nodiscard]] const gl::RenderTarget* of(const Pass& pass) const;
  [[nodiscard]] bool isMultisampled(const Pass& pass) const;
  [[nodiscard]] const gl::RenderTarget* standIn() const { return standIn_.empty() ? nullptr : standIn_.data(); }
  [[nodiscard]] const gl::ColorTarget& shadowMap(std::size_t index) const { return shadowMaps_[index]; }
  /// For light that is linear.
  [[nodiscard]] GLenum blurFormat() const { return drawsFloats_ ? GL_RGBA16F : GL_SRGB8_ALPHA8; }

 private:
  int canvasSamples_;
  bool drawsFloats_;
  std::vector<gl::RenderTarget> standIn_;
  std::vector<gl::RenderTarget> reflections_;  // one for each depth of nesting
  std::vector<gl::RenderTarget> beds_;         // the same, for what lies under water
  std::vector<gl::RenderTarget> shadowView_;
  std::vector<gl::ColorTarget> shadowMaps_;
};

}  // namespace mw
