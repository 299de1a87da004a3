#include "math/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include "math/plane.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

CameraDesc anyCamera(Random& random) {
  CameraDesc desc{.type = random.coin() ? CameraType::Perspective : CameraType::Orthographic,
                  .position = random.vec3(10),
                  .target = random.vec3(10),
                  .up = random.vec3(3),
                  .near = random.between(0.1, 2),
                  .far = random.between(5, 90),
                  .fov = random.between(10, 140),
                  .fovAxis = random.coin() ? FovAxis::Vertical : FovAxis::Horizontal,
                  .height = random.between(1, 20),
                  .shift = random.vec2(0.6),
                  .forward = random.coin() ? Forward::NegativeZ : Forward::PositiveZ,
                  .reversedDepth = random.coin()};
  if (random.coin()) desc.aspect = random.between(0.3, 3);
  if (desc.type == CameraType::Perspective && random.coin()) desc.far = kInfinity;
  return desc;
}

TEST_CASE("projections agree with glm") {
  const ViewVolume volume{-1, 3, -2, 0.5, 0.7, 40};
  CHECK(gap(must(orthographic(volume)), glm::orthoRH_NO(-1.0, 3.0, -2.0, 0.5, 0.7, 40.0)) < 1e-14);
  CHECK(gap(must(frustum(volume)), glm::frustumRH_NO(-1.0, 3.0, -2.0, 0.5, 0.7, 40.0)) < 1e-14);
  CHECK(gap(must(Camera::create({.near = 0.5, .far = 9, .fov = 70}, {300, 200})).clipFromView(),
            glm::perspectiveRH_NO(glm::radians(70.0), 1.5, 0.5, 9.0)) < 1e-14);
  CHECK(gap(must(Camera::create({.near = 0.5, .far = kInfinity, .fov = 70}, {300, 200})).clipFromView(),
            glm::infinitePerspectiveRH_NO(glm::radians(70.0), 1.5, 0.5)) < 1e-14);
}

TEST_CASE("down +Z with reversed depth, the depth row is (n+f)/(n-f), -2nf/(n-f)") {
  const Mat4 m = must(frustum({.near = 2, .far = 10, .forward = Forward::PositiveZ, .reversedDepth = true}));
  CHECK(row(m, 2) == Vec4(0, 0, -1.5, 5));
  CHECK(row(m, 3) == Vec4(0, 0, 1, 0));
}

TEST_CASE("in every convention, the corners of a box and of a frustum land on the cube's") {
  for (const Forward forward : {Forward::NegativeZ, Forward::PositiveZ}) {
    for (const bool reversed : {false, true}) {
      const ViewVolume volume{-1, 3, -2, 0.5, 2, 6, forward, reversed};
      const double ahead = signOf(forward);
      const double farSide = reversed ? -1 : 1;
      CHECK(gap(transformPoint(must(orthographic(volume)), {-1, -2, 2 * ahead}), Vec3(-1, -1, -farSide)) < 1e-14);
      CHECK(gap(transformPoint(must(orthographic(volume)), {3, 0.5, 6 * ahead}), Vec3(1, 1, farSide)) < 1e-14);
      CHECK(gap(transformPoint(must(frustum(volume)), {-1, -2, 2 * ahead}), Vec3(-1, -1, -farSide)) < 1e-14);
      CHECK(gap(transformPoint(must(frustum(volume)), {9, 1.5, 6 * ahead}), Vec3(1, 1, farSide)) < 1e-14);
    }
  }
}

TEST_CASE("a horizontal field of view spans the width, and shift moves the target right and up") {
  const Camera wide = must(Camera::create({.fov = 90, .fovAxis = FovAxis::Horizontal}, {400, 100}));
  CHECK(gap(Vec2(must(wide.project({5, 0, 0}))), Vec2(400, 50)) < 1e-12);
  const Camera shifted = must(Camera::create({.shift = {0.25, 0.1}}, {400, 100}));
  CHECK(gap(Vec2(must(shifted.project({0, 0, 0}))), Vec2(300, 40)) < 1e-12);
  CHECK(!shifted.project({0, 0, 6}));
}

TEST_CASE("project, unproject, rays and steps agree for any camera") {
  Random random(6);
  for (int i = 0; i < 400; ++i) {
    const CameraDesc desc = anyCamera(random);
    const Camera camera = must(Camera::create(desc, {640, 480}));
    const Vec3 onScreen(random.between(0, 640), random.between(0, 480), random.between(-0.9, 0.9));
    const Vec3 point = must(camera.unproject(onScreen));
    CHECK(gap(must(camera.project(point)), onScreen) < 1e-8);

    const Ray ray = camera.ray(onScreen);
    CHECK(gap(ray.origin + glm::distance(ray.origin, point) * ray.direction, point) < 1e-9);
    const Vec3 ahead = glm::normalize(desc.target - desc.position);
    CHECK(glm::dot(ray.origin - desc.position, ahead) == doctest::Approx(desc.near));
    CHECK(gap(camera.eye(), desc.type == CameraType::Perspective ? Vec4(desc.position, 1) : Vec4(-ahead, 0)) < 1e-10);

    const CameraSteps steps = stepsOf(camera);
    CHECK(gap(steps.divide * steps.scale * steps.rotate * steps.translate,
              camera.clipFromView() * camera.viewFromWorld()) < 1e-9);
    if (desc.far == kInfinity) continue;
    const Vec3 farCorner = must(camera.unproject({640, 0, desc.reversedDepth ? -1 : 1}));
    CHECK(gap(glm::abs(transformPoint(steps.scale * camera.viewFromWorld(), farCorner)), Vec3(1)) < 1e-9);
  }
}

TEST_CASE("a camera that cannot exist says why") {
  const auto create = [](const CameraDesc& desc) { return Camera::create(desc, Vec2(1)); };
  CHECK(failsWith(create({.near = 5, .far = 5}), "near must be less than far"));
  CHECK(failsWith(create({.near = 0}), "near must be greater than 0"));
  CHECK(create({.type = CameraType::Orthographic, .near = -4}));
  CHECK(failsWith(create({.type = CameraType::Orthographic, .far = kInfinity}), "far must be finite"));
  CHECK(failsWith(create({.near = NAN}), "near"));
  CHECK(failsWith(create({.far = NAN}), "far"));
  CHECK(failsWith(create({.fov = 180}), "fov"));
  CHECK(failsWith(create({.view = Mat4(0)}), "view must be invertible"));
  CHECK(failsWith(create({.projection = Mat4(NAN)}), "projection must be finite"));
}

TEST_CASE("an oblique near plane lies on the plane and keeps all in front of it, for both kinds of camera") {
  Random random(7);
  for (int i = 0; i < 200; ++i) {
    CameraDesc desc = anyCamera(random);
    desc.reversedDepth = false;
    const Camera camera = must(Camera::create(desc, Vec2(1)));
    const Mat4 clipFromWorld = camera.clipFromView() * camera.viewFromWorld();
    const Vec3 onPlane = must(camera.unproject({0.5, 0.5, random.between(-0.5, 0.8)}));
    const Plane plane = planeThrough(onPlane, glm::normalize(camera.ray({0.5, 0.5}).direction + random.vec3(0.5)));
    const Mat4 oblique = must(obliqueProjection(clipFromWorld, plane));
    CHECK(transformPoint(oblique, onPlane).z == doctest::Approx(-1));
    for (int k = 0; k < 10; ++k) {
      const Vec3 point = must(camera.unproject({0.5 + random.vec2(0.5), random.between(-1, 0.999)}));
      const double depth = transformPoint(oblique, point).z;
      CHECK((depth > -1) == (signedDistance(plane, point) > 0));
      CHECK(depth <= 1);
    }
    CHECK(gap(reflection(plane) * reflection(plane), Mat4(1)) < 1e-10);
    CHECK(gap(transformPoint(reflection(plane), onPlane + Vec3(plane)), onPlane - Vec3(plane)) < 1e-10);
  }
}

}  // namespace
}  // namespace mw::testing
