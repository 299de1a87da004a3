#include "api/scene_view.h"

#include "base/check.h"

namespace mw::api {

Result<> SceneView::set(const SceneViewDesc& desc) {
  MW_TRY(Orbit().setSettings(desc.controls));
  MW_TRY(scene.setSettings(desc.settings));
  return orbit.setSettings(desc.controls);
}

Result<> SceneView::setCamera(const CameraDesc& camera) {
  const bool jumps = camera.position != scene.camera().position || camera.target != scene.camera().target;
  MW_TRY(scene.setCamera(camera));
  if (jumps) orbit.stop();
  return {};
}

Result<InputOutcome> SceneView::advance(double seconds) {
  MW_TRY(Check().notNegative("seconds", seconds).result());
  const bool alive = scene.advance(seconds);
  if (!orbit.isMoving()) return InputOutcome{.redraw = alive};
  MW_TRY(scene.setCamera(orbit.advance(scene.camera(), context_.size(), seconds)));
  return InputOutcome{.redraw = alive || orbit.isMoving(), .viewMoved = true};
}

SceneRenderer& SceneView::renderer() {
  if (!renderer_) renderer_ = std::make_unique<SceneRenderer>(context_);
  return *renderer_;
}

Result<> SceneView::render() {
  if (!context_.enter()) return {};
  tilePixels = std::vector<std::uint32_t>();
  SceneRenderer& drawing = renderer();
  const glm::ivec2 size = context_.size();
  const auto stats = scene.backdrop() ? scene.backdrop()->render(drawing, size) : drawing.render(scene, size);
  if (stats) stats_ = *stats;
  return context_.unlessLost(stats.transform([](const FrameStats&) {}));
}

void SceneView::releaseGpu() {
  std::ignore = context_.enter();
  renderer_.reset();
  scene.releaseGpu();
}

}  // namespace mw::api
