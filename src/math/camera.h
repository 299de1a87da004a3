#pragma once

#include <optional>

#include "math/projection.h"

namespace mw {

enum class CameraType : std::uint8_t { Perspective, Orthographic };
enum class FovAxis : std::uint8_t { Vertical, Horizontal };

/// `mw_camera_desc` in mirrorwarp.h documents the fields.
struct CameraDesc {
  CameraType type = CameraType::Perspective;
  Vec3 position{0, 0, 5};
  Vec3 target{0};
  Vec3 up{0, 1, 0};
  double near = 0.1;
  double far = 1000;
  double fov = 50;
  FovAxis fovAxis = FovAxis::Vertical;
  double height = 5;
  Vec2 shift{0};
  std::optional<double> aspect;
  Forward forward = Forward::NegativeZ;
  bool reversedDepth = false;
  std::optional<Mat4> view;
  std::optional<Mat4> projection;
};

struct Ray {
  Vec3 origin;
  Vec3 direction;  ///< Of unit length.
};

/// A valid camera on a viewport. Viewport coordinates have their origin top left and y down; depth is the clip cube's.
class Camera {
 public:
  static Result<Camera> create(const CameraDesc& desc, const Vec2& viewport);

  [[nodiscard]] const Mat4& viewFromWorld() const { return viewFromWorld_; }
  [[nodiscard]] const Mat4& worldFromView() const { return worldFromView_; }
  [[nodiscard]] const Mat4& clipFromView() const { return clipFromView_; }
  [[nodiscard]] const Vec2& viewport() const { return viewport_; }
  [[nodiscard]] bool isPerspective() const { return Vec3(row(clipFromView_, 3)) != Vec3(0); }
  [[nodiscard]] bool hasReversedDepth() const { return reversedDepth_; }

  /// Where all lines of sight start: a point (w = 1), or for an orthographic camera the unit direction back (w = 0).
  [[nodiscard]] Vec4 eye() const;

  /// None for a point that is level with or behind a perspective camera.
  [[nodiscard]] std::optional<Vec3> project(const Vec3& point) const;
  /// None for a depth at or past infinity.
  [[nodiscard]] std::optional<Vec3> unproject(const Vec3& point) const;
  /// Starts on the near plane.
  [[nodiscard]] Ray ray(const Vec2& point) const;

 private:
  Camera() = default;
  [[nodiscard]] Vec4 viewFromViewport(const Vec3& point) const;

  Mat4 viewFromWorld_{};
  Mat4 worldFromView_{};
  Mat4 clipFromView_{};
  Mat4 viewFromClip_{};
  Vec2 viewport_{};
  bool reversedDepth_ = false;
};

/// divide · scale · rotate · translate takes the world to clip space.
struct CameraSteps {
  Mat4 translate;  ///< Brings the camera to the origin.
  Mat4 rotate;     ///< Turns it to look along Z.
  Mat4 scale;      ///< Takes a box to the cube, or a frustum to the upright pyramid whose base is the cube's face.
  Mat4 divide;     ///< Opens that pyramid into the cube. For a box, the identity.
};

CameraSteps stepsOf(const Camera& camera);

}  // namespace mw
