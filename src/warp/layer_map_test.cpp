#include "warp/layer_map.h"

#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr Vec2 kStage(400, 400);

Layer layerOn(const Quad& corners) {
  Layer layer{.pictureSize = {200, 100}};
  layer.desc.sheet.corners = corners;
  return layer;
}

Layer bentLayer() {
  Random random(37);
  Layer layer = layerOn({{{100, 10}, {300, 40}, {390, 400}, {0, 350}}});
  ControlMesh mesh = must(ControlMesh::create({4, 3}, std::nullopt));
  for (Vec2& point : mesh.points) point += random.vec2(0.05);
  layer.desc.sheet.mesh = mesh;
  layer.desc.softEdges = {0.1, 0.2, 0.3, 0.4};
  layer.desc.aspect = 2;
  return layer;
}

Vec2 toStage(const Layer& layer, const Vec2& pixel) { return must(LayerMap(layer, kStage).toStage(pixel)); }

TEST_CASE("cover crops the picture and contain leaves bars, both about the centre") {
  Layer layer = layerOn(quadOf({Vec2(0), Vec2(100)}));
  layer.desc.fit = PictureFit::Cover;
  CHECK(gap(toStage(layer, {50, 0}), Vec2(0)) < 1e-9);
  CHECK(gap(toStage(layer, {150, 100}), Vec2(100)) < 1e-9);
  layer.desc.fit = PictureFit::Contain;
  CHECK(gap(toStage(layer, {0, 0}), Vec2(0, 25)) < 1e-9);
  layer.desc.aspect = 4;
  CHECK(gap(toStage(layer, {0, 0}), Vec2(25, 0)) < 1e-9);
}

TEST_CASE("a source quad lands on the corners, in both modes") {
  Layer layer = layerOn({{{100, 0}, {300, 0}, {400, 400}, {0, 400}}});
  const Quad source{{{10, 20}, {150, 5}, {190, 90}, {30, 70}}};
  layer.desc.sourceCorners = source;
  for (const WarpMode mode : {WarpMode::Perspective, WarpMode::Bilinear}) {
    layer.desc.sheet.mode = mode;
    for (int i = 0; i < 4; ++i) CHECK(gap(toStage(layer, source[i]), layer.desc.sheet.corners[i]) < 1e-9);
    CHECK(LayerMap(layer, kStage).homography().has_value() == (mode == WarpMode::Perspective));
  }
}

TEST_CASE("a bent layer maps both ways, with any fit") {
  Random random(38);
  Layer layer = bentLayer();
  layer.desc.aspect = 1.5;
  for (const PictureFit fit : {PictureFit::Fill, PictureFit::Cover, PictureFit::Contain}) {
    layer.desc.fit = fit;
    for (int i = 0; i < 20; ++i) {
      const Vec2 pixel = Vec2(100, 50) + random.vec2(50);
      CHECK(gap(must(LayerMap(layer, kStage).toSource(toStage(layer, pixel))), pixel) < 1e-7);
    }
  }
}

TEST_CASE("a flip and a turn move the picture within its outline, which stays with its mesh and soft edges") {
  const Layer layer = bentLayer();
  Layer flipped = layer;
  flipHorizontally(flipped.desc);
  CHECK(gap(toStage(flipped, {30, 20}), toStage(layer, {170, 20})) < 1e-9);
  CHECK(flipped.desc.softEdges == Vec4(0.1, 0.4, 0.3, 0.2));

  Layer turned = layer;
  turnClockwise(turned.desc, 1);
  CHECK(gap(toStage(turned, {30, 20}), toStage(layer, {160, 15})) < 1e-9);
  CHECK(turned.desc.softEdges == Vec4(0.2, 0.3, 0.4, 0.1));
  CHECK(turned.desc.aspect == 0.5);
  turnClockwise(turned.desc, -1);
  CHECK(turned.desc.sheet.corners == layer.desc.sheet.corners);
}

}  // namespace
}  // namespace mw::testing
