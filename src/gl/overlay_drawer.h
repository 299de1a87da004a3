#pragma once

#include "gl/program.h"
#include "math/overlay.h"

namespace mw::gl {

/// Draws an editor's overlay onto the canvas, which must be the bound framebuffer and viewport.
class OverlayDrawer {
 public:
  OverlayDrawer();

  /// For a loupe, the bound texture must hold its view, at one texel to a pixel.
  Result<> draw(const Overlay& overlay, const Vec2& canvasSize);

 private:
  ProgramFamily mark_;
  ProgramFamily loupe_;
};

}  // namespace mw::gl
