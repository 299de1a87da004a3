#pragma once

#include "input/orbit.h"
#include "scene/pick.h"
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

  [[nodiscard]] const gl::Context& context() const { return context_; }
  /// The context must be current.
  SceneRenderer& renderer();

  Scene scene;
  Orbit orbit;
  // What the C API points into.
  List<Hit> hits;
  std::vector<std::uint32_t> tilePixels;

 private:
  gl::Context context_;
  std::unique_ptr<SceneRenderer> renderer_;
  FrameStats stats_;
};

Result<SceneView*> findScene(Handle scene);
/// The same, with its context made current, for a call that may free GL objects.
Result<SceneView*> enterScene(Handle scene);

}  // namespace mw::api
