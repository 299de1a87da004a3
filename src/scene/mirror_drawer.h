#pragma once

#include "gl/program.h"
#include "gl/render_target.h"
#include "gl/stream_buffer.h"
#include "scene/frame_stats.h"
#include "scene/plan.h"

namespace mw {

/// Draws the mirror triangles of a plan, under whatever depth and stencil state the caller has set.
class MirrorDrawer {
 public:
  MirrorDrawer();

  Result<> prepare(const Plan& plan);

  void drawColored(Range vertices, FrameStats& stats);
  void drawInvisibly(Range vertices, FrameStats& stats);
  /// Shows the texture into which `reflection` was drawn, in `pass`.
  void drawTextured(Range vertices, const Pass& pass, const Pass& reflection, const gl::RenderTarget& texture,
                    FrameStats& stats);
  /// With the program that is in use.
  void draw(Range vertices, FrameStats& stats) const;

 private:
  gl::ProgramFamily programs_;
  gl::VertexArray array_;
  gl::StreamBuffer buffer_;
};

}  // namespace mw
