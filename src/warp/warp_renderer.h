#pragma once

#include <memory>

#include "gl/overlay_drawer.h"
#include "gl/render_target.h"
#include "warp/layer_drawer.h"

namespace mw {

/// A layer with its picture. An export shares the picture, so that it outlives a change.
struct Drawable {
  const Layer* layer;
  std::shared_ptr<PictureTexture> picture;
};

/// Draws a warp with the current context, and owns every GL object that this takes.
class WarpRenderer {
 public:
  explicit WarpRenderer(const gl::Context& context) : layers_(context) {}

  /// They share one texture.
  Result<> setPicture(std::span<const Handle> layers, const gl::Picture& picture);
  void dropPicture(Handle layer);

  /// Bottom first, without the layers whose picture has not come back after a lost context.
  void gatherDrawables(const Warp& warp, std::vector<Drawable>& drawables) const;

  Result<> draw(std::span<const Drawable> drawables, const WarpSettings& settings, const Frame& frame);
  Result<> drawCanvas(const Warp& warp, glm::ivec2 size, const Fit& canvasFromStage, const Overlay& overlay);

  [[nodiscard]] bool hasEveryPictureOf(const Warp& warp) const { return pictures_.size() == warp.stack().size(); }

 private:
  struct LayerPicture {
    Handle layer;
    std::shared_ptr<PictureTexture> texture;
  };

  LayerDrawer layers_;
  gl::OverlayDrawer overlay_;
  std::optional<gl::ColorTarget> loupe_;
  std::vector<LayerPicture> pictures_;
  std::vector<Drawable> shown_;  // only during a frame
};

}  // namespace mw
