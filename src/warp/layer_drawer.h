#pragma once

#include "gl/context.h"
#include "warp/bent_surface.h"
#include "warp/picture_texture.h"
#include "warp/warp.h"

namespace mw {

/// Draws one layer into a frame.
class LayerDrawer {
 public:
  explicit LayerDrawer(const gl::Context& context);

  TextureMaker& textureMaker() { return textureMaker_; }

  Result<> draw(const Layer& layer, PictureTexture& picture, const WarpSettings& settings, const Frame& frame,
                bool overNothing);

 private:
  struct Job {
    const LayerDesc* desc;
    const Frame* frame;
    const PictureTexture* picture;
    QuadMap onFrame;
    QuadMap inPicture;
    unsigned variant;
    Sampling sampling;
    bool overNothing;
  };

  Result<> drawTile(const Job& job, const PictureTile& tile);
  Result<const gl::Program*> use(const Job& job, const PictureTile& tile, unsigned feature);

  TextureMaker textureMaker_;
  bool canFilterAnisotropically_;
  gl::ProgramFamily flatPrograms_;
  gl::ProgramFamily bentPrograms_;
  std::optional<BentSurface> bent_;
};

}  // namespace mw
