#pragma once

#include "backdrop/staging.h"
#include "gl/overlay_drawer.h"
#include "gl/render_target.h"
#include "scene/add_ons.h"

namespace mw {

/// Draws a backdrop's photo, and an editor's marks. Its context must be current.
class PhotoDrawer {
 public:
  struct Photo {
    Texture* texture;
    Vec2 size;
    Vec4 background;  ///< What shows beside it.
  };

  /// The part of a picture that a framebuffer holds.
  struct Window {
    glm::ivec2 pictureSize;
    PixelRect part;  ///< From the bottom left.
    Fit pictureFromPhoto;
  };

  PhotoDrawer();

  /// Under what the bound framebuffer holds.
  Result<> drawUnder(const Photo& photo, const Window& window);
  /// Under and over what the canvas holds.
  Result<> drawEditing(const Photo& photo, const Window& window, const Staging& staging, const Overlay& overlay);

 private:
  Result<const gl::Program*> use(unsigned variant, const Photo& photo, const Window& window);

  gl::ProgramFamily programs_;
  gl::OverlayDrawer overlay_;
  std::optional<gl::ColorTarget> loupe_;
};

}  // namespace mw
