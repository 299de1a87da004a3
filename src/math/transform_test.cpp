#include "math/transform.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "math/placement.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

TEST_CASE("unit vectors agree with libm, and are exact at quarter turns") {
  Random random(1);
  for (int i = 0; i < 1000; ++i) {
    const double degrees = random.between(-360, 360);
    CHECK(gap(unitVector(degrees), Vec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)))) < 1e-15);
  }
  CHECK(unitVector(90) == Vec2(0, 1));
  CHECK(unitVector(-180) == Vec2(-1, 0));
  CHECK(unitVector(360e9 + 270) == Vec2(0, -1));
}

TEST_CASE("each elementary rotation is the identity at 0, has determinant +1, and turns clockwise") {
  Random random(2);
  for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
    CHECK(viewRotation(axis, 0) == Mat4(1));
    for (int i = 0; i < 50; ++i) {
      const double degrees = random.between(-400, 400);
      const Mat4 rotation = viewRotation(axis, degrees);
      CHECK(glm::determinant(rotation) == doctest::Approx(1));
      CHECK(gap(rotation, glm::rotate(Mat4(1), glm::radians(-degrees), Mat3(1)[std::to_underlying(axis)])) < 1e-14);
    }
  }
  CHECK(transformPoint(viewRotation(Axis::Y, 90), {1, 0, 0}) == Vec3(0, 0, 1));
}

TEST_CASE("lookAt agrees with glm for any up, and looking down +Z only flips z") {
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    const Vec3 position = random.vec3(10);
    const Vec3 target = random.vec3(10);
    const Vec3 up = random.vec3(50);
    const Mat4 view = must(lookAt(position, target, up, Forward::NegativeZ));
    CHECK(gap(view, glm::lookAtRH(position, target, up)) < 1e-11);
    CHECK(gap(must(lookAt(position, target, up, Forward::PositiveZ)), scaling({1, 1, -1}) * view) < 1e-11);
  }
}

TEST_CASE("lookAt says what is wrong") {
  CHECK(failsWith(lookAt({0, 5, 0}, {0, 0, 0}, {0, 2, 0}, Forward::NegativeZ), "up must not be parallel"));
  CHECK(failsWith(lookAt({1, 2, 3}, {1, 2, 3}, {0, 1, 0}, Forward::NegativeZ), "position must differ from target"));
  CHECK(failsWith(lookAt({1, 2, 3}, {0, 0, 0}, {0, 0, 0}, Forward::NegativeZ), "up must not be zero"));
  CHECK(failsWith(lookAt({1, 2, 3}, {0, NAN, 0}, {0, 1, 0}, Forward::NegativeZ), "target must be finite"));
}

TEST_CASE("a placement scales, turns about X, Y and Z in that order, and moves") {
  const Placement placement{.position = {10, 0, 0}, .rotation = {90, 90, 0}, .scale = {1, 2, 1}};
  CHECK(transformPoint(must(worldFromLocal(placement)), {0, 1, 0}) == Vec3(12, 0, 0));
  CHECK(gap(viewFromAngles({10, 20, 30}, {1, 2, 3}) *
                must(worldFromLocal({.position = {1, 2, 3}, .rotation = {10, 20, 30}})),
            Mat4(1)) < 1e-14);
}

TEST_CASE("a normal aims local +Z and keeps local X level") {
  Random random(4);
  for (const Vec3& normal : {Vec3(0, 1, 0), Vec3(0, -3, 0), Vec3(0, 0, -1), random.vec3(5), random.vec3(5)}) {
    const Mat4 matrix = must(worldFromLocal({.normal = normal}));
    CHECK(gap(Vec3(matrix[2]), glm::normalize(normal)) < 1e-14);
    CHECK(matrix[0].y == 0);
  }
}

TEST_CASE("decomposing gives the matrix back, also when mirrored, flattened or in gimbal lock") {
  Random random(5);
  for (int i = 0; i < 300; ++i) {
    Placement placement{.position = random.vec3(9), .rotation = random.vec3(180), .scale = random.vec3(3)};
    if (i % 3 == 0) placement.rotation.y = random.coin() ? 90 : -90;
    if (i % 5 == 0) placement.scale[random.below(3)] = 0;
    const Mat4 matrix = must(worldFromLocal(placement));
    CHECK(gap(must(worldFromLocal(decompose(matrix))), matrix) < 1e-12);
  }
}

TEST_CASE("a row-major matrix is refused") {
  CHECK(failsWith(worldFromLocal({.matrix = glm::transpose(translation({1, 2, 3}))}), "column-major"));
}

}  // namespace
}  // namespace mw::testing
