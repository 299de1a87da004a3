#include "api/camera_fields.h"
#include "base/check.h"

using namespace mw;
using namespace mw::api;

namespace {

/// The camera, provided that the point that it will be asked about is valid too.
Result<Camera> cameraAt(const mw_camera_desc* desc, const Vec2& viewport, const Vec3& point = Vec3(0)) {
  MW_TRY(Check().finite("point", point).result());
  return read<CameraDesc>(desc, "desc").and_then([&](const CameraDesc& own) { return Camera::create(own, viewport); });
}

}  // namespace

mw_result mw_camera_defaults(mw_camera_desc* desc) { return answerDefaults<CameraDesc>(desc); }

mw_result mw_camera_get_matrices(const mw_camera_desc* desc, double width, double height,
                                 mw_camera_matrices* matrices) {
  return answer(matrices, [&] { return cameraAt(desc, {width, height}); });
}

mw_result mw_camera_project(const mw_camera_desc* desc, double width, double height, double x, double y, double z,
                            mw_point3* on_viewport) {
  const Vec3 point(x, y, z);
  return answer(on_viewport, [&] {
    return cameraAt(desc, {width, height}, point).transform([&](const Camera& camera) {
      return camera.project(point);
    });
  });
}

mw_result mw_camera_unproject(const mw_camera_desc* desc, double width, double height, double x, double y, double depth,
                              mw_point3* in_world) {
  const Vec3 point(x, y, depth);
  return answer(in_world, [&] {
    return cameraAt(desc, {width, height}, point).transform([&](const Camera& camera) {
      return camera.unproject(point);
    });
  });
}

mw_result mw_camera_ray(const mw_camera_desc* desc, double width, double height, double x, double y, mw_ray* ray) {
  return answer(ray, [&] {
    return cameraAt(desc, {width, height}, {x, y, 0}).transform([&](const Camera& camera) {
      return camera.ray({x, y});
    });
  });
}
