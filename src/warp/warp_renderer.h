#pragma once

#include <map>

#include "gl/context.h"
#include "warp/picture_texture.h"
#include "warp/warp.h"

namespace mw {

struct HandleMark {
  Vec2 point;  ///< On the stage.
  bool selected;
};

/// Draws a warp into the canvas of the current context, and owns every GL object that this takes.
class WarpRenderer {
 public:
  explicit WarpRenderer(const gl::Context& context);

  Result<> setPicture(Handle layer, const gl::Picture& picture);
  void dropPicture(Handle layer) { pictures_.erase(layer); }

  Result<> render(const Warp& warp, glm::ivec2 canvasSize, std::span<const HandleMark> handles);

 private:
  Result<> drawLayer(const QuadMap& map, PictureTexture& picture, glm::ivec2 canvasSize);

  TextureMaker textureMaker_;
  bool canFilterAnisotropically_;
  gl::ProgramFamily layerPrograms_;
  gl::ProgramFamily handleProgram_;
  std::map<Handle, PictureTexture> pictures_;
};

}  // namespace mw
