#pragma once

#include <optional>

#include "math/quad.h"

namespace mw {

struct LayerDesc {
  std::optional<Quad> corners;  ///< In stage units. With none, the picture is fitted into the stage.
  WarpMode mode = WarpMode::Perspective;
};

struct Layer {
  [[nodiscard]] QuadMap map() const { return {corners, mode}; }
  [[nodiscard]] std::optional<Vec2> toStage(const Vec2& pixel) const { return map().toQuad(pixel / Vec2(pictureSize)); }
  [[nodiscard]] std::optional<Vec2> toSource(const Vec2& point) const {
    return map().toSquare(point).transform([&](const Vec2& uv) { return uv * Vec2(pictureSize); });
  }

  Quad corners;
  WarpMode mode;
  glm::ivec2 pictureSize;
};

}  // namespace mw
