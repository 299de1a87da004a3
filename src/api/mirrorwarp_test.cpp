#include "api/mirrorwarp.h"

#include <cmath>
#include <string_view>

#include "testing/support.h"

namespace mw::testing {
namespace {

bool rejects(mw_result result, mw_result code, std::string_view words) {
  return result == code && std::string_view(mw_error_message()).contains(words);
}

TEST_CASE("the C API projects through a default camera") {
  mw_camera_desc desc;
  REQUIRE(mw_camera_defaults(&desc) == MW_RESULT_OK);
  mw_point3 seen;
  REQUIRE(mw_camera_project(&desc, 200, 100, 0, 0, 0, &seen) == MW_RESULT_OK);
  CHECK((seen.has_point && seen.point[0] == 100 && seen.point[1] == 50));
}

TEST_CASE("the C API checks pointers, enums and handles") {
  mw_camera_desc desc;
  mw_ray ray;
  mw_handle handle = 0;
  CHECK(rejects(mw_camera_defaults(nullptr), MW_RESULT_INVALID_ARGUMENT, "pointer"));
  CHECK(rejects(mw_camera_ray(nullptr, 1, 1, 0, 0, &ray), MW_RESULT_INVALID_ARGUMENT, "desc"));
  mw_camera_defaults(&desc);
  CHECK(rejects(mw_camera_ray(&desc, 1, 1, NAN, 0, &ray), MW_RESULT_INVALID_ARGUMENT, "point"));
  desc.fov_axis = static_cast<mw_fov_axis>(desc.far);
  CHECK(rejects(mw_camera_ray(&desc, 1, 1, 0, 0, &ray), MW_RESULT_INVALID_ARGUMENT, "fovAxis"));

  const uint8_t byte = 0;
  CHECK(rejects(mw_image_decode(&byte, UINT32_MAX, &handle), MW_RESULT_INVALID_ARGUMENT, "bytes"));
  CHECK(rejects(mw_scene_render(12345), MW_RESULT_DISPOSED, "scene"));
  CHECK(rejects(mw_layer_destroy(0, 0), MW_RESULT_DISPOSED, "warp"));
  mw_warp_desc warp;
  mw_warp_defaults(&warp);
  CHECK(rejects(mw_warp_create(77, &warp, &handle), MW_RESULT_INVALID_ARGUMENT, "context"));
  CHECK(handle == 0);
}

}  // namespace
}  // namespace mw::testing
