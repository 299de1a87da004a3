#pragma once

#include "math/sheet.h"

namespace mw {

enum class Blend : std::uint8_t { Normal, Multiply, Screen, Add };
enum class PictureFit : std::uint8_t { Fill, Cover, Contain };

/// `mw_layer_desc` in mirrorwarp.h documents the fields.
struct LayerDesc {
  bool operator==(const LayerDesc&) const = default;

  Sheet sheet;
  bool hasCorners = false;
  bool backdrop = false;
  int order = 0;
  std::optional<Quad> sourceCorners;
  PictureFit fit = PictureFit::Fill;
  std::optional<double> aspect;
  double opacity = 1;
  Blend blend = Blend::Normal;
  double brightness = 1;
  Vec3 tint{1};
  double feather = 0;
  Vec4 softEdges{0};
  double gamma = 2.2;
};

struct Layer {
  LayerDesc desc;
  Vec2 pictureSize;  ///< In source pixels.
};

Result<> validate(const LayerDesc& desc);

/// These change how the picture lies in its outline. The outline, its mesh and its soft edges stay where they are.
void flipHorizontally(LayerDesc& desc);
void turnClockwise(LayerDesc& desc, int quarters);

}  // namespace mw
