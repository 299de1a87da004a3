#include "warp/layer_uniforms.h"

#include "math/polygon.h"

namespace mw {

void setQuadMap(const gl::Program& program, const QuadMap& map) {
  const Vec2 origin = map.corners()[0];
  if (map.mode() == WarpMode::Perspective) {
    program.set("squareFromPixel", glm::inverse(map.offsetFromSquare()) * translation2d(-origin));
    return;
  }
  // In units of the quad's size, so that fourth powers stay within a float's range.
  const double unit = glm::length(boundsOf(map.corners()).size());
  const auto terms = map.bilinearTerms() / unit;
  program.set("offsetFromPixel", Vec3(-origin / unit, 1 / unit));
  program.set("sides", Vec4(terms[0], terms[1]));
  program.set("twist", terms[2]);
  program.set("orientationLine", map.orientationLine() * translation2d(-origin));
}

void setSourceMap(const gl::Program& program, const QuadMap& map, const PictureTexture& picture,
                  const PictureTile& tile) {
  const auto& terms = map.bilinearTerms();
  const bool perspective = map.mode() == WarpMode::Perspective;
  const Mat3 offsetFromSquare =
      perspective ? map.offsetFromSquare() : Mat3(Vec3(terms[0], 0), Vec3(terms[1], 0), Vec3(0, 0, 1));
  program.set("sourceFromSquare", translation2d(map.corners()[0]) * offsetFromSquare);
  program.set("sourceTwist", perspective ? Vec2(0) : terms[2]);
  program.set("held", Vec4(tile.held.origin, 1.0 / Vec2(tile.held.size)));

  // On a side where the source quad stays within the picture, the quad's own edge ends it.
  constexpr double kEndless = 1e30;
  const Rect used = boundsOf(map.corners());
  Rect owned{tile.owned.origin, tile.owned.origin + tile.owned.size};
  Rect edges{Vec2(0), picture.size};
  for (int axis = 0; axis < 2; ++axis) {
    if (owned.low[axis] == edges.low[axis]) owned.low[axis] = -kEndless;
    if (owned.high[axis] == edges.high[axis]) owned.high[axis] = kEndless;
    if (used.low[axis] > edges.low[axis] - 1e-3) edges.low[axis] = -kEndless;
    if (used.high[axis] < edges.high[axis] + 1e-3) edges.high[axis] = kEndless;
  }
  program.set("owned", Vec4(owned.low, owned.high));
  program.set("pictureEdges", Vec4(edges.low, edges.high));
}

void setLook(const gl::Program& program, const LayerDesc& desc, const Frame& frame) {
  program.set("gain", Vec4(desc.brightness * desc.tint, desc.opacity));
  program.set("softEdges", desc.softEdges);
  program.set("perGamma", 1 / desc.gamma);

  const std::vector<Vec2>& mask = desc.sheet.mask;
  if (mask.size() < 3) return;
  std::array<Vec4, Sheet::kMostMaskPoints> edges{};
  Rect bounds;
  for (std::size_t i = 0; i < mask.size(); ++i) {
    edges[i] = {frame.pixelOf(mask[i]), frame.pixelOf(mask[(i + 1) % mask.size()])};
    bounds.include(edges[i]);
  }
  const double feather = std::max(desc.feather * frame.fromStage.scale, 1.0);
  program.set("maskEdges", std::span(edges).first(mask.size()));
  program.set("maskCountAndFeather", Vec2(mask.size(), feather));
  program.set("maskBounds", Vec4(bounds.low - feather, bounds.high + feather));
}

}  // namespace mw
