#pragma once

#include "math/camera.h"
#include "math/fit.h"

namespace mw {

enum class PhotoPlane : std::uint8_t { Floor, Wall };

/// `mw_photo_desc` in mirrorwarp.h documents the fields.
struct PhotoDesc {
  bool operator==(const PhotoDesc&) const = default;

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
  /// The same camera for a viewport in which the photo is scaled and moved.
  [[nodiscard]] CameraDesc on(const Vec2& viewport, const Fit& viewportFromPhoto) const;

  CameraDesc camera;
  double focalLength;
  double focalLengthError;  ///< Its share that half a pixel at each corner makes. 0 for one that was given.
  double aspect;
  Vec2 size;  ///< Of the rectangle.
  Vec2 principalPoint;
  Mat4 worldFromView;
};

/// The camera that sees a rectangle at these corners.
Result<PhotoCamera> cameraFromQuad(const PhotoDesc& desc);

}  // namespace mw
