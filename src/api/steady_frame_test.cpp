#include <sanitizer/allocator_interface.h>

#include "testing/arguments.h"
#include "testing/host.h"

namespace mw::testing {
namespace {

int allocations = 0;

/// The first round may take memory, and a second like it is counted.
int allocationsOf(const auto& drawFrame) {
  static const int kHooked = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t) { ++allocations; }, [](const volatile void*) {});
  REQUIRE(kHooked != 0);
  for (int frame = 0; frame < 4; ++frame) drawFrame(frame);
  allocations = 0;
  for (int frame = 0; frame < 4; ++frame) drawFrame(frame);
  return allocations;
}

TEST_CASE("a steady frame of a scene allocates nothing, whatever moves") {
  Arguments make(1);
  mw_handle scene = 0;
  mw_handle mesh = 0;
  mw_handle other = 0;
  REQUIRE(mw_scene_create(mw_test_open_context(), make.array<mw_scene_desc>(), &scene) == MW_RESULT_OK);
  mw_geometry_create(scene, make.array<mw_geometry_desc>(), &make.geometry);
  mw_mesh_desc desc = *make.array<mw_mesh_desc>();
  for (int i = 0; i < 100; ++i) mw_mesh_create(scene, &desc, &mesh);
  for (int i = 0; i < 6; ++i)
    mw_mirror_create(scene, make.array<mw_mirror_desc>(), make.array<mw_mirror_shape>(), &other);
  mw_model_create(scene, make.array<mw_asset>(), make.array<mw_model_desc>(), &other);
  mw_camera_desc camera = *make.array<mw_camera_desc>();

  CHECK(allocationsOf([&](int frame) {
          camera.position[0] = desc.placement.position[1] = -frame;
          REQUIRE(mw_scene_set_camera(scene, &camera) == MW_RESULT_OK);
          REQUIRE(mw_mesh_set(scene, mesh, &desc) == MW_RESULT_OK);
          REQUIRE(mw_mesh_move(scene, mesh, desc.placement.position) == MW_RESULT_OK);
          REQUIRE(mw_scene_render(scene) == MW_RESULT_OK);
        }) == 0);
  CHECK(allocationsOf([&](int /*frame*/) { mw_mesh_create(scene, &desc, &mesh); }) >= 4);
  mw_scene_destroy(scene);
}

TEST_CASE("a steady frame of a warp allocates nothing while its corners move") {
  Arguments make(1);
  mw_warp_desc settings = *make.array<mw_warp_desc>();
  settings.editable = false;
  mw_handle warp = 0;
  REQUIRE(mw_warp_create(mw_test_open_context(), &settings, &warp) == MW_RESULT_OK);
  mw_layer_desc desc = *make.array<mw_layer_desc>();
  desc.has_mesh = false;
  desc.mask.count = 0;
  mw_layer_create(warp, &desc, make.array<mw_picture>(), &make.layer);

  CHECK(allocationsOf([&](int frame) {
          desc.corners[0] = 0.1 * frame;
          REQUIRE(mw_layer_set(warp, make.layer, &desc) == MW_RESULT_OK);
          REQUIRE(mw_warp_render(warp, 0) == MW_RESULT_OK);
        }) == 0);
  mw_warp_destroy(warp);
}

}  // namespace
}  // namespace mw::testing
