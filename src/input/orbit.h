#pragma once

#include <vector>

#include "input/events.h"
#include "math/camera.h"

namespace mw {

/// `mw_orbit_desc` in mirrorwarp.h documents the fields.
struct OrbitSettings {
  double damping = 0.08;
  double minDistance = 0;
  double maxDistance = kInfinity;
  double minPolarAngle = 0;
  double maxPolarAngle = 180;
  bool pan = true;
};

/// Turns a camera about its target, pans it and zooms it. Input adds to a pending motion, which `advance` pays out.
class Orbit {
 public:
  [[nodiscard]] const OrbitSettings& settings() const { return settings_; }
  Result<> setSettings(const OrbitSettings& settings);

  InputOutcome pointer(const PointerEvent& event);
  InputOutcome wheel(double deltaPixels);
  InputOutcome key(const KeyEvent& event);

  [[nodiscard]] bool isMoving() const;
  void stop() { pending_ = {}; }

  /// The camera `seconds` later. A valid camera stays valid, and one that has its own view matrix stays where it is.
  CameraDesc advance(const CameraDesc& camera, const Vec2& viewport, double seconds);

 private:
  struct Motion {
    Vec2 turnDegrees{0};
    Vec2 pan{0};      // in fractions of the view
    double zoom = 0;  // the logarithm of the factor on the distance
  };
  struct Contact {
    int id;
    Vec2 position;
    bool pans;
  };

  void drag(Contact& contact, const PointerEvent& event);
  void turn(CameraDesc& camera, const Vec2& degrees) const;
  void zoom(CameraDesc& camera, double logarithm) const;

  OrbitSettings settings_;
  Motion pending_;
  std::vector<Contact> contacts_;
};

}  // namespace mw
