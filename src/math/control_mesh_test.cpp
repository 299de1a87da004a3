#include "math/control_mesh.h"

#include "testing/support.h"

namespace mw::testing {
namespace {

ControlMesh shaken(Random& random) {
  ControlMesh mesh = must(ControlMesh::create({5, 4}, std::nullopt));
  for (Vec2& point : mesh.points) point += random.vec2(0.04);
  return mesh;
}

TEST_CASE("a flat mesh moves nothing, inside the square or past it") {
  Random random(32);
  const ControlMesh mesh = must(ControlMesh::create({2, 7}, std::nullopt));
  for (int i = 0; i < 50; ++i) {
    const Vec2 uv = 0.5 + random.vec2(0.8);
    CHECK(gap(mesh.bend(uv), uv) < 1e-14);
  }
}

TEST_CASE("the surface runs through its points, has no crease between cells, and can be undone") {
  Random random(33);
  const ControlMesh mesh = shaken(random);
  for (int i = 0; i < 20; ++i) {
    const Vec2 knot = Vec2(glm::ivec2(i % 5, i / 5)) / Vec2(4, 3);
    CHECK(gap(mesh.bend(knot), mesh.points[i]) < 1e-14);
    for (const Vec2& step : {Vec2(1e-6, 0), Vec2(0, 1e-6)})
      CHECK(gap(mesh.bend(knot + step) - mesh.bend(knot), mesh.bend(knot) - mesh.bend(knot - step)) < 1e-10);
    const Vec2 uv = 0.5 + random.vec2(0.5);
    CHECK(gap(must(mesh.unbend(mesh.bend(uv))), uv) < 1e-10);
  }
}

TEST_CASE("a finer mesh keeps the shape") {
  Random random(34);
  const ControlMesh coarse = shaken(random);
  const ControlMesh fine = must(ControlMesh::create({17, 13}, coarse));
  for (int i = 0; i < 50; ++i) {
    const Vec2 uv = 0.5 + random.vec2(0.5);
    CHECK(gap(fine.bend(uv), coarse.bend(uv)) < 2e-3);
  }
}

TEST_CASE("a mesh of the wrong size is refused") {
  CHECK(failsWith(ControlMesh::create({1, 4}, std::nullopt), "mesh.columns"));
  CHECK(failsWith(ControlMesh::create({4, 18}, std::nullopt), "mesh.rows"));
  CHECK(failsWith(validate(ControlMesh{{2, 2}, {Vec2(0)}}), "mesh.points"));
}

}  // namespace
}  // namespace mw::testing
