#pragma once

#include "api/camera_fields.h"
#include "math/photo_camera.h"

namespace mw::api {

void pairFields(auto& pair, mw_photo_desc& c, PhotoDesc& desc) {
  pair(c.corners, desc.corners);
  pair(c.image_size, desc.imageSize);
  pair.choice(c.plane, desc.plane, MW_PHOTO_PLANE_WALL, "plane");
  pair(c.has_principal_point, c.principal_point, desc.principalPoint);
  pair(c.has_focal_length, c.focal_length, desc.focalLength);
  pair(c.has_image_focal_length, c.image_focal_length, desc.imageFocalLength);
  pair(c.has_aspect, c.aspect, desc.aspect);
  pair(c.has_width, c.width, desc.width);
  pair(c.has_height, c.height, desc.height);
}

void pairFields(auto& pair, mw_photo_camera& c, PhotoCamera& found) {
  pair(c.camera, found.camera);
  pair(c.focal_length, found.focalLength);
  pair(c.focal_length_error, found.focalLengthError);
  pair(c.aspect, found.aspect);
  pair(c.size, found.size);
  pair(c.matrix, found.worldFromView);
}

}  // namespace mw::api
