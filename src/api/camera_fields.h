#pragma once

#include "api/marshal.h"
#include "math/camera.h"

namespace mw::api {

void pairFields(auto& pair, mw_camera_desc& c, CameraDesc& desc) {
  pair.choice(c.type, desc.type, MW_CAMERA_TYPE_ORTHOGRAPHIC, "type");
  pair(c.position, desc.position);
  pair(c.target, desc.target);
  pair(c.up, desc.up);
  pair(c.near, desc.near);
  pair(c.far, desc.far);
  pair(c.fov, desc.fov);
  pair.choice(c.fov_axis, desc.fovAxis, MW_FOV_AXIS_HORIZONTAL, "fovAxis");
  pair(c.height, desc.height);
  pair(c.shift, desc.shift);
  pair(c.has_aspect, c.aspect, desc.aspect);
  pair.choice(c.forward, desc.forward, MW_FORWARD_POSITIVE_Z, "forward");
  pair(c.reversed_depth, desc.reversedDepth);
  pair(c.has_view, c.view, desc.view);
  pair(c.has_projection, c.projection, desc.projection);
}

void pairFields(auto& pair, mw_view_volume& c, ViewVolume& volume) {
  pair(c.left, volume.left);
  pair(c.right, volume.right);
  pair(c.bottom, volume.bottom);
  pair(c.top, volume.top);
  pair(c.near, volume.near);
  pair(c.far, volume.far);
  pair.choice(c.forward, volume.forward, MW_FORWARD_POSITIVE_Z, "forward");
  pair(c.reversed_depth, volume.reversedDepth);
}

void pairFields(auto& pair, mw_camera_matrices& c, Camera& camera) {
  const CameraSteps steps = stepsOf(camera);
  pair(c.view, camera.viewFromWorld());
  pair(c.projection, camera.clipFromView());
  pair(c.translate, steps.translate);
  pair(c.rotate, steps.rotate);
  pair(c.scale, steps.scale);
  pair(c.divide, steps.divide);
}

void pairFields(auto& pair, mw_ray& c, Ray& ray) {
  pair(c.origin, ray.origin);
  pair(c.direction, ray.direction);
}

void pairFields(auto& pair, mw_point3& c, std::optional<Vec3>& point) { pair(c.has_point, c.point, point); }

}  // namespace mw::api
