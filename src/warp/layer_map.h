#pragma once

#include "math/quad_to_quad.h"
#include "warp/layer.h"

namespace mw {

/// Where each point of a layer's picture lies. The unit square here spans the part of the picture that shows.
class LayerMap {
 public:
  /// It keeps a reference to the layer.
  LayerMap(const Layer& layer, const Vec2& stage);

  /// From the unit square to source pixels.
  [[nodiscard]] const QuadMap& source() const { return source_; }
  /// The outline of the picture on the stage, if there is no mesh to bend it.
  [[nodiscard]] const QuadMap& shown() const { return shown_; }

  /// From the unit square to the stage, with the w by which perspective divided.
  [[nodiscard]] std::optional<Vec3> place(const Vec2& uv) const;

  [[nodiscard]] std::optional<Vec2> toStage(const Vec2& pixel) const;
  [[nodiscard]] std::optional<Vec2> toSource(const Vec2& point) const;

  /// From source pixels to the stage. None unless the map is one of perspective.
  [[nodiscard]] std::optional<Mat3> homography() const;

 private:
  const Sheet* sheet_;
  QuadMap quad_;
  QuadMap source_;
  QuadMap shown_;
  Rect region_ = kUnitSquare;  // of the quad's square, which the picture covers
};

}  // namespace mw
