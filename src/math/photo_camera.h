#pragma once

#include "math/camera.h"
#include "math/quad.h"

namespace mw {

enum class PhotoPlane : std::uint8_t { Floor, Wall };

/// `mw_photo_desc` in mirrorwarp.h documents the fields.
struct PhotoDesc {
  Quad corners{};
  Vec2 imageSize{0};
  PhotoPlane plane = PhotoPlane::Floor;
  std::optional<Vec2> principalPoint;
  std::optional<double> focalLength;
  std::optional<double> imageFocalLength;
  std::optional<double> aspect;
  std::optional<double> width;
  std::optional<double> height;
};

struct PhotoCamera {
  CameraDesc camera;
  double focalLength;
  double focalLengthError;  ///< Its share that half a pixel at each corner makes. 0 for one that was given.
  double aspect;
};

/// The camera that sees a rectangle at these corners.
Result<PhotoCamera> cameraFromQuad(const PhotoDesc& desc);

}  // namespace mw
