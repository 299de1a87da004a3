#pragma once

#include "gl/render_target.h"
#include "scene/lighting.h"
#include "scene/mirror_drawer.h"
#include "scene/sight.h"

namespace mw {

/// What has been drawn for a coated surface. Any of it may be missing.
struct CoatInputs {
  const gl::RenderTarget* reflection = nullptr;
  const gl::RenderTarget* beneath = nullptr;
  GLuint blurred = 0;
  GLuint shadowMap = 0;
  const Shadow* shadow = nullptr;
};

/// How a surface reads one of the two passes that it shows.
Sight sightOf(const Plan& plan, const Surface& surface, const Pass& seen);

/// Draws the mirrors whose coating matters.
class CoatDrawer {
 public:
  CoatDrawer();

  Result<> prepare(const Plan& plan, const Lighting& lighting);

  /// `empty` is for a part in which the reflection and the bed hold nothing.
  void draw(const Plan& plan, const Surface& surface, const CoatInputs& inputs, const Lighting& lighting,
            const MirrorDrawer& triangles, bool empty, FrameStats& stats);

 private:
  gl::ProgramFamily programs_;
};

}  // namespace mw
