#include "scene/scene.h"

#include "testing/scenes.h"
#include "testing/support.h"

namespace mw::testing {
namespace {

TEST_CASE("a disposed geometry lasts as long as its meshes, but gets no new ones") {
  Studio studio;
  const Handle mesh = studio.addBox({});
  must(studio.scene.disposeGeometry(studio.box));
  CHECK(failsWith(studio.scene.addMesh({.geometry = studio.box}), "geometry", ErrorCode::Disposed));
  CHECK(studio.scene.setMesh(mesh, {.geometry = studio.box, .placement = {.position = Vec3(1)}}));
  CHECK(studio.scene.geometries().size() == 1);
  must(studio.scene.removeMesh(mesh));
  CHECK(studio.scene.geometries().size() == 0);
}

TEST_CASE("bad geometry is named to the element") {
  const std::vector<float> triangle{0, 0, 0, 1, 0, 0, 0, 1, 0};
  CHECK(failsWith(Geometry::create(triangle, {}, std::vector{0U, 1U, 3U}),
                  "indices[2] is 3, but there are only 3 vertices"));
  CHECK(failsWith(Geometry::create(triangle, {}, std::vector{0U, 1U}), "indices"));
  CHECK(failsWith(Geometry::create(triangle, std::span(triangle).first(6), {}), "normals"));
  CHECK(failsWith(Geometry::create(std::vector<float>{0, 0, 0, 1, NAN, 0, 0, 1, 0}, {}, {}), "positions[4]"));
  CHECK(failsWith(Geometry::create({}, {}, {}), "positions"));
}

TEST_CASE("a mirror faces where local +Z lands, whatever the signs of its scale") {
  const auto normalWith = [](const Vec3& scale) {
    Studio studio;
    studio.addRectangle({1, 1}, {.scale = scale});
    return Vec3(must((*studio.scene.mirrors().objects().begin()).plane));
  };
  CHECK(normalWith({-2, 1, 1}) == Vec3(0, 0, 1));
  CHECK(normalWith({-1, -1, 3}) == Vec3(0, 0, 1));
  CHECK(normalWith({1, 1, -1}) == Vec3(0, 0, -1));
  CHECK(normalWith({1, 1, 0}) == Vec3(0, 0, 1));
  CHECK(normalWith({-1, 1, 0}) == Vec3(0, 0, 1));
}

}  // namespace
}  // namespace mw::testing
