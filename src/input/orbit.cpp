#include "input/orbit.h"

#include <algorithm>
#include <cmath>

#include "base/check.h"

namespace mw {
namespace {

constexpr double kDegreesPerViewHeight = 240;
constexpr double kZoomPerWheelPixel = 0.0012;
constexpr double kKeyTurnDegrees = 10;
constexpr double kKeyPan = 0.05;
constexpr double kKeyZoom = 0.2;
/// At the pole itself, `up` would be parallel to the view.
constexpr double kPoleMarginDegrees = 0.01;
constexpr InputOutcome kMoved{.handled = true, .redraw = true};

/// In floats, whose tables are a fraction of the download.
double factorOf(double logarithm) { return std::exp(static_cast<float>(logarithm)); }

/// Keeps a value within limits, but never pulls back one that was set outside them.
double limitStep(double from, double to, double low, double high) {
  return std::clamp(to, std::min(low, from), std::max(high, from));
}

/// Moves the camera so that what lies at the target's distance follows the pointer.
void pan(CameraDesc& desc, const Camera& camera, const Vec2& fractions) {
  const auto target = camera.project(desc.target);
  if (!target) return;
  const auto moved = camera.unproject(*target - Vec3(fractions * camera.viewport(), 0));
  if (!moved) return;
  desc.position += *moved - desc.target;
  desc.target = *moved;
}

}  // namespace

Result<> Orbit::setSettings(const OrbitSettings& settings) {
  MW_TRY(Check()
             .notNegative("damping", settings.damping)
             .notNegative("minDistance", settings.minDistance)
             .that(settings.minDistance <= settings.maxDistance, "maxDistance must be at least minDistance")
             .between("minPolarAngle", settings.minPolarAngle, 0, 180)
             .between("maxPolarAngle", settings.maxPolarAngle, 0, 180)
             .that(settings.minPolarAngle <= settings.maxPolarAngle, "maxPolarAngle must be at least minPolarAngle")
             .result());
  settings_ = settings;
  return {};
}

InputOutcome Orbit::pointer(const PointerEvent& event) {
  const auto contact = std::ranges::find(contacts_, event.id, &Contact::id);
  InputOutcome outcome{.handled = contact != contacts_.end()};
  if (outcome.handled && event.phase == PointerPhase::Move) {
    drag(*contact, event);
    outcome = kMoved;
  } else if (outcome.handled) {
    contacts_.erase(contact);
  }
  if (event.phase == PointerPhase::Down && contacts_.size() < 2) {
    contacts_.push_back({event.id, event.position, event.button != 0 || event.shift});
    outcome.handled = true;
  }
  outcome.cursor = contacts_.empty() ? Cursor::Grab : Cursor::Grabbing;
  return outcome;
}

void Orbit::drag(Contact& contact, const PointerEvent& event) {
  const Vec2 step = event.position - contact.position;
  if (contacts_.size() == 2) {
    const Vec2 other = contacts_[&contact == contacts_.data() ? 1 : 0].position;
    const auto spread = [&](const Vec2& position) { return std::max(glm::distance(position, other), 1.0); };
    pending_.zoom += std::log(static_cast<float>(spread(contact.position) / spread(event.position)));
    pending_.pan += 0.5 * step / event.viewSize;
  } else if (contact.pans) {
    pending_.pan += step / event.viewSize;
  } else {
    pending_.turnDegrees += step * (kDegreesPerViewHeight / event.viewSize.y);
  }
  contact.position = event.position;
}

InputOutcome Orbit::wheel(double deltaPixels) {
  pending_.zoom += kZoomPerWheelPixel * deltaPixels;
  return kMoved;
}

InputOutcome Orbit::key(const KeyEvent& event) {
  // An arrow says where the camera goes, and the scene moves the other way.
  const Vec2 direction = -directionOf(event.key);
  if (event.key == Key::Plus || event.key == Key::Minus) {
    pending_.zoom += event.key == Key::Plus ? -kKeyZoom : kKeyZoom;
  } else if (direction == Vec2(0)) {
    return {};
  } else if (event.shift) {
    pending_.pan += kKeyPan * direction;
  } else {
    pending_.turnDegrees += kKeyTurnDegrees * direction;
  }
  return kMoved;
}

bool Orbit::isMoving() const {
  return pending_.turnDegrees != Vec2(0) || pending_.pan != Vec2(0) || pending_.zoom != 0;
}

CameraDesc Orbit::advance(const CameraDesc& camera, const Vec2& viewport, double seconds) {
  if (camera.view) stop();
  if (!isMoving()) return camera;

  // An exponential decay, so that the path is the same at any frame rate. The last fraction of a pixel goes at once.
  const double leftInViews =
      glm::length(pending_.turnDegrees) / kDegreesPerViewHeight + glm::length(pending_.pan) + std::abs(pending_.zoom);
  const double kept = settings_.damping > 0 && leftInViews > 3e-4 ? factorOf(-seconds / settings_.damping) : 0;
  const Motion all = std::exchange(pending_, {pending_.turnDegrees * kept, pending_.pan * kept, pending_.zoom * kept});

  CameraDesc moved = camera;
  if (const auto seen = Camera::create(camera, viewport); seen && settings_.pan && all.pan != Vec2(0)) {
    pan(moved, *seen, all.pan * (1 - kept));
  }
  if (all.turnDegrees != Vec2(0)) turn(moved, all.turnDegrees * (1 - kept));
  if (all.zoom != 0) zoom(moved, all.zoom * (1 - kept));
  return Camera::create(moved, viewport) ? moved : camera;
}

void Orbit::turn(CameraDesc& camera, const Vec2& degrees) const {
  const Vec3 offset = camera.position - camera.target;
  const Vec3 up = glm::normalize(camera.up);
  const Vec3 right = glm::cross(up, offset);
  const Vec3 outward = glm::normalize(glm::cross(right, up));

  const double polar = glm::degrees(std::atan2(glm::length(right), glm::dot(up, offset)));
  const auto offPole = [](double angle) { return std::clamp(angle, kPoleMarginDegrees, 180 - kPoleMarginDegrees); };
  const Vec2 tilt = unitVector(
      limitStep(polar, polar - degrees.y, offPole(settings_.minPolarAngle), offPole(settings_.maxPolarAngle)));
  const Vec2 heading = unitVector(-degrees.x);
  const Vec3 level = heading.x * outward + heading.y * glm::normalize(right);
  camera.position = camera.target + glm::length(offset) * (tilt.x * up + tilt.y * level);
}

void Orbit::zoom(CameraDesc& camera, double logarithm) const {
  const double distance = glm::distance(camera.position, camera.target);
  const auto zoomed = [&](double from, double low, double high) {
    return limitStep(from, from * factorOf(logarithm), std::max(settings_.minDistance, low),
                     std::min(settings_.maxDistance, high));
  };
  if (camera.type == CameraType::Orthographic) {
    camera.height = zoomed(camera.height, 1e-4 * distance, 1e4 * distance);
  } else {
    // The target stays between near and far, so that it cannot be zoomed out of sight.
    const double factor = zoomed(distance, 2 * camera.near, std::min(0.9 * camera.far, 1e7 * camera.near)) / distance;
    camera.position = camera.target + (camera.position - camera.target) * factor;
  }
}

}  // namespace mw
