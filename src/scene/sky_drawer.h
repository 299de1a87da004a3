#pragma once

#include "scene/frame_stats.h"
#include "scene/lighting.h"

namespace mw {

/// Shows the environment wherever a pass has drawn nothing.
class SkyDrawer {
 public:
  SkyDrawer();

  Result<> prepare(const Lighting& lighting);
  void draw(const Pass& pass, const Lighting& lighting, FrameStats& stats);

 private:
  gl::ProgramFamily programs_;
};

}  // namespace mw
