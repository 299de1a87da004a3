#include "input/orbit.h"

#include "testing/support.h"

namespace mw::testing {
namespace {

constexpr Vec2 kView(600, 400);

void touch(Orbit& orbit, PointerPhase phase, int id, const Vec2& position, int button = 0) {
  orbit.pointer({.phase = phase, .id = id, .button = button, .position = position, .viewSize = kView});
}

void drag(Orbit& orbit, const Vec2& by, int button = 0) {
  touch(orbit, PointerPhase::Down, 1, Vec2(100), button);
  touch(orbit, PointerPhase::Move, 1, Vec2(100) + by);
  touch(orbit, PointerPhase::Up, 1, Vec2(100) + by);
}

CameraDesc settled(Orbit& orbit, CameraDesc camera, double frameSeconds = 1.0 / 60) {
  for (int frame = 0; frame < 1000 && orbit.isMoving(); ++frame) camera = orbit.advance(camera, kView, frameSeconds);
  CHECK(!orbit.isMoving());
  return camera;
}

TEST_CASE("a drag turns the camera by the same angle at any frame rate, and eases in") {
  for (const double frameSeconds : {1.0 / 240, 1.0 / 30, 2.0}) {
    Orbit orbit;
    drag(orbit, {150, 0});
    CHECK(gap(settled(orbit, {}, frameSeconds).position, Vec3(-5, 0, 0)) < 1e-9);
  }
  Orbit orbit;
  drag(orbit, {150, 0});
  const Vec3 early = orbit.advance({}, kView, orbit.settings().damping).position;
  CHECK(glm::degrees(std::atan2(-early.x, early.z)) == doctest::Approx(90 * 0.632).epsilon(0.001));
}

TEST_CASE("no drag over a pole makes an invalid camera, whatever up is") {
  Random random(11);
  Orbit orbit;
  CameraDesc camera{.up = {0.3, 2, 0.1}};
  for (int i = 0; i < 100; ++i) {
    drag(orbit, random.vec2(900));
    const CameraDesc moved = settled(orbit, camera, 0.1);
    CHECK(Camera::create(moved, kView));
    CHECK(moved.position != camera.position);
    CHECK(glm::length(moved.position) == doctest::Approx(5));
    camera = moved;
  }
}

TEST_CASE("a pan keeps the target under the pointer, for both camera types") {
  for (const CameraType type : {CameraType::Perspective, CameraType::Orthographic}) {
    Orbit orbit;
    drag(orbit, {90, -40}, 2);
    const CameraDesc camera = settled(orbit, {.type = type, .position = {3, 4, 5}});
    CHECK(gap(Vec2(must(must(Camera::create(camera, kView)).project(Vec3(0)))), 0.5 * kView + Vec2(90, -40)) < 1e-6);
  }
}

TEST_CASE("a pinch to twice the spread halves the distance, or an orthographic camera's height") {
  const auto pinched = [](CameraType type) {
    Orbit orbit;
    touch(orbit, PointerPhase::Down, 1, {250, 200});
    touch(orbit, PointerPhase::Down, 2, {350, 200});
    touch(orbit, PointerPhase::Move, 1, {200, 200});
    touch(orbit, PointerPhase::Move, 2, {400, 200});
    return settled(orbit, {.type = type});
  };
  CHECK(gap(pinched(CameraType::Perspective).position, Vec3(0, 0, 2.5)) < 1e-4);
  CHECK(pinched(CameraType::Orthographic).height == doctest::Approx(2.5));
  CHECK(pinched(CameraType::Orthographic).position == Vec3(0, 0, 5));
}

TEST_CASE("limits hold") {
  Orbit orbit;
  must(orbit.setSettings({.minDistance = 2, .maxDistance = 8, .maxPolarAngle = 90}));
  orbit.wheel(1e9);
  CHECK(settled(orbit, {}).position.z == doctest::Approx(8));
  orbit.wheel(-1e9);
  CHECK(settled(orbit, {}).position.z == doctest::Approx(2));
  drag(orbit, {0, -300});
  CHECK(gap(settled(orbit, {.position = {0, 3, 4}}).position, Vec3(0, 0, 5)) < 1e-9);
  CHECK(failsWith(orbit.setSettings({.minDistance = 2, .maxDistance = 1}), "maxDistance"));
}

}  // namespace
}  // namespace mw::testing
