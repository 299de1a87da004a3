#pragma once

#include "scene/planner.h"
#include "testing/support.h"

namespace mw::testing {

inline constexpr Vec2 kCanvas(640, 480);

/// A scene with a unit box to hand, and a planner for it.
class Studio {
 public:
  Studio() {
    // Only its bounds matter to a planner.
    const std::array corners{-0.5F, -0.5F, -0.5F, 0.5F, 0.5F, 0.5F, 0.5F, -0.5F, 0.5F};
    box = must(scene.addGeometry(must(Geometry::create(corners, {}, {}))));
  }

  Handle addBox(const Placement& placement) { return must(scene.addMesh({.geometry = box, .placement = placement})); }

  Handle addRectangle(const Vec2& size, const Placement& placement, const MirrorFinish& finish = {}) {
    return must(
        scene.addMirror({placement, finish}, {.type = ShapeType::Rectangle, .width = size.x, .height = size.y}));
  }

  const Plan& plan(const CameraDesc& camera, const SceneSettings& settings = {}) {
    must(scene.setSettings(settings));
    return planner_.plan(scene, must(Camera::create(camera, kCanvas)), {{0, 0}, kCanvas}, 4096);
  }

  Scene scene;
  Handle box;

 private:
  Planner planner_;
};

}  // namespace mw::testing
