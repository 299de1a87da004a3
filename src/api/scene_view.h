#pragma once

#include "input/orbit.h"
#include "scene/scene_renderer.h"

namespace mw::api {

struct SceneViewDesc {
  SceneSettings settings;
  OrbitSettings controls;
};

/// What a scene handle stands for: a scene, its controls, and its canvas.
class SceneView {
 public:
  explicit SceneView(const gl::Context& context) : context_(context) {}

  [[nodiscard]] SceneViewDesc desc() const { return {scene.settings(), orbit.settings()}; }
  Result<> set(const SceneViewDesc& desc);
  Result<> setCamera(const CameraDesc& camera);
  Result<InputOutcome> advance(double seconds);

  Result<> render();
  [[nodiscard]] const FrameStats& stats() const { return stats_; }
  void releaseGpu();

  Scene scene;
  Orbit orbit;

 private:
  gl::Context context_;
  std::unique_ptr<SceneRenderer> renderer_;
  FrameStats stats_;
};

}  // namespace mw::api
