#pragma once

#include "gl/program.h"
#include "gl/render_target.h"
#include "scene/frame_stats.h"
#include "scene/sight.h"

namespace mw {

/// Binds what a pass drew, and sets the uniforms of shaders/sight.glsl. It takes texture units 0 and 1.
void applySight(const gl::Program& program, const Sight& sight, const gl::RenderTarget* seen);

/// Blurs each texel by its own width, so that a sharp foot gets no halo and a blurred top spreads past its outline.
/// Light goes down through ever smaller levels until it reaches its width, and the levels are then laid over one
/// another.
class BlurPyramid {
 public:
  BlurPyramid();

  /// For sights of up to this size.
  Result<> prepare(glm::ivec2 size, int levels, GLenum format);

  /// Draws all light that is not quite sharp, at half the size, into `result` or else a texture of its own.
  GLuint blur(const Sight& sight, const gl::RenderTarget& seen, const gl::ColorTarget* result, FrameStats& stats);

 private:
  struct Level {
    gl::ColorTarget lights;
    gl::Texture weights;
    gl::ColorTarget blurred;
  };

  gl::ProgramFamily programs_;
  glm::ivec2 size_{0};
  std::vector<Level> levels_;  // the first is of half the size
};

}  // namespace mw
