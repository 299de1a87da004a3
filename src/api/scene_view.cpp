#include "api/scene_view.h"

#include "base/check.h"

namespace mw::api {

Result<> SceneView::set(const SceneViewDesc& desc) {
  MW_TRY(validate(desc.settings));
  MW_TRY(orbit.setSettings(desc.controls));
  return scene.setSettings(desc.settings);
}

Result<> SceneView::setCamera(const CameraDesc& camera) {
  const bool jumps = camera.position != scene.camera().position || camera.target != scene.camera().target;
  MW_TRY(scene.setCamera(camera));
  if (jumps) orbit.stop();
  return {};
}

Result<InputOutcome> SceneView::advance(double seconds) {
  MW_TRY(Check().notNegative("seconds", seconds).result());
  if (!orbit.isMoving()) return InputOutcome{};
  MW_TRY(scene.setCamera(orbit.advance(scene.camera(), context_.size(), seconds)));
  return InputOutcome{.redraw = orbit.isMoving(), .viewMoved = true};
}

Result<> SceneView::render() {
  if (!context_.enter()) return {};
  if (!renderer_) renderer_ = std::make_unique<SceneRenderer>();
  const auto stats = renderer_->render(scene, context_.size());
  if (stats) stats_ = *stats;
  return context_.unlessLost(stats.transform([](const FrameStats&) {}));
}

void SceneView::releaseGpu() {
  std::ignore = context_.enter();
  renderer_.reset();
}

}  // namespace mw::api
