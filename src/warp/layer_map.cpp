#include "warp/layer_map.h"

#include "math/fit.h"
#include "math/page.h"

namespace mw {
namespace {

/// Of the rectangle that a quad stands for.
double aspectOf(const QuadMap& map, const Vec2& frame) {
  const Quad& q = map.corners();
  if (map.mode() == WarpMode::Perspective) return measurePage(q, {.imageSize = frame}).aspect;
  return (glm::distance(q[0], q[1]) + glm::distance(q[3], q[2])) /
         (glm::distance(q[0], q[3]) + glm::distance(q[1], q[2]));
}

/// The largest centred part of a unit square of one aspect that has another.
Rect centredPart(double ofAspect, double wantedAspect) {
  const Vec2 half = 0.5 * glm::min(Vec2(wantedAspect / ofAspect, ofAspect / wantedAspect), 1.0);
  return {0.5 - half, 0.5 + half};
}

QuadMap partOf(const QuadMap& map, const Rect& part) {
  Quad corners = quadOf(part);
  for (Vec2& corner : corners) corner = map.toQuad(corner).value_or(corner);
  return {corners, map.mode()};
}

Quad cornersOf(const Layer& layer, const Vec2& stage) {
  return layer.desc.backdrop ? containedQuad(layer.pictureSize, stage) : layer.desc.sheet.corners;
}

}  // namespace

LayerMap::LayerMap(const Layer& layer, const Vec2& stage)
    : sheet_(&layer.desc.sheet),
      quad_(cornersOf(layer, stage), sheet_->mode),
      source_(layer.desc.sourceCorners.value_or(quadOf({Vec2(0), layer.pictureSize})),
              layer.desc.sourceCorners ? sheet_->mode : WarpMode::Perspective),
      shown_(quad_) {
  if (layer.desc.fit == PictureFit::Fill || quad_.shape() == QuadShape::Degenerate) return;
  const double quadAspect = layer.desc.aspect.value_or(aspectOf(quad_, stage));
  const double pictureAspect = aspectOf(source_, layer.pictureSize);
  if (layer.desc.fit == PictureFit::Cover) {
    source_ = partOf(source_, centredPart(pictureAspect, quadAspect));
  } else {
    region_ = centredPart(quadAspect, pictureAspect);
    shown_ = partOf(quad_, region_);
  }
}

std::optional<Vec3> LayerMap::place(const Vec2& uv) const {
  const QuadMap& map = sheet_->mesh ? quad_ : shown_;
  const Vec2 bent = sheet_->mesh ? sheet_->mesh->bend(region_.at(uv)) : uv;
  return map.toQuad(bent).transform(
      [&](const Vec2& point) { return Vec3(point, (map.offsetFromSquare() * Vec3(bent, 1)).z); });
}

std::optional<Vec2> LayerMap::toStage(const Vec2& pixel) const {
  return source_.toSquare(pixel).and_then([&](const Vec2& uv) { return place(uv); });
}

std::optional<Vec2> LayerMap::toSource(const Vec2& point) const {
  auto uv = (sheet_->mesh ? quad_ : shown_).toSquare(point);
  if (uv && sheet_->mesh)
    uv = sheet_->mesh->unbend(*uv).transform([&](const Vec2& flat) { return region_.fractionsOf(flat); });
  return uv ? source_.toQuad(*uv) : uv;
}

std::optional<Mat3> LayerMap::homography() const {
  return sheet_->mesh ? std::nullopt : QuadToQuad{source_, shown_}.matrix();
}

}  // namespace mw
