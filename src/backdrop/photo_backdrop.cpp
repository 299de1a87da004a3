#include "backdrop/photo_backdrop.h"

#include "scene/scene_renderer.h"

namespace mw {

PhotoBackdrop::~PhotoBackdrop() {
  if (texture_) --texture_->models;
}

Result<> PhotoBackdrop::set(const BackdropDesc& desc) {
  const auto texture = scene_.texture(desc.texture);
  MW_TRY(texture);
  MW_TRY(staging_.set(desc));
  ++(*texture)->models;
  if (texture_) --texture_->models;
  texture_ = *texture;
  return {};
}

void PhotoBackdrop::pinCamera(glm::ivec2 viewport, const Fit& viewportFromPhoto) {
  if (const auto& view = staging_.view()) scene_.pinCamera(view->found().on(viewport, viewportFromPhoto));
}

StagingEditor& PhotoBackdrop::follow(glm::ivec2 canvasSize) {
  editor_.follow(canvasSize);
  pinCamera(canvasSize, editor_.canvasFromPhoto());
  return editor_;
}

Result<FrameStats> PhotoBackdrop::render(SceneRenderer& renderer, glm::ivec2 canvasSize) {
  const PhotoDrawer::Window window{canvasSize, {{0, 0}, canvasSize}, follow(canvasSize).canvasFromPhoto()};
  auto stats = scene_.overNothing([&] { return renderer.render(scene_, canvasSize); });
  MW_TRY(stats);
  MW_TRY(staging_.desc().editable ? drawer().drawEditing(photo(), window, staging_, editor_.overlay())
                                  : drawer().drawUnder(photo(), window));
  stats->countDraw(1);
  return stats;
}

Result<FrameStats> PhotoBackdrop::renderTile(SceneRenderer& renderer, glm::ivec2 pictureSize, const PixelRect& tile) {
  if (!texture_->hasPicture())
    return fail(ErrorCode::WebglFailed, "the backdrop has not come back yet from a lost context");
  const Fit fit = Fit::contain(size(), pictureSize);
  const CameraDesc onCanvas = scene_.camera();
  pinCamera(pictureSize, fit);
  auto stats = scene_.overNothing([&] { return renderer.renderTile(scene_, pictureSize, tile); });
  scene_.pinCamera(onCanvas);
  MW_TRY(stats);
  MW_TRY(drawer().drawUnder(photo(), {pictureSize, tile, fit}));
  return stats;
}

}  // namespace mw
