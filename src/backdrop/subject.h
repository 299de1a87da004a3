#pragma once

#include "backdrop/photo_view.h"
#include "math/bounds.h"

namespace mw {

/// Where something stands on a plane. `mw_backdrop_desc` in mirrorwarp.h documents the fields.
struct Stance {
  bool operator==(const Stance&) const = default;

  Vec2 position{0};
  double turn = 0;
  double scale = 1;
};

/// A box that stands on a floor, or has its back to a wall.
struct Subject {
  [[nodiscard]] Mat4 worldFromLocal() const;
  [[nodiscard]] double diagonal() const { return stance.scale * glm::length(box.size()); }

  /// Of the ring that lies round it on the plane.
  [[nodiscard]] double ringRadius() const;
  /// In the photo: the middle of that ring, and the handle on it, which is at the subject's front.
  [[nodiscard]] std::optional<Vec2> foot() const { return view->toPhoto(stance.position); }
  [[nodiscard]] std::optional<Vec2> knob() const;
  /// Whether the box or the inside of the ring shows there.
  [[nodiscard]] bool showsAt(const Vec2& inPhoto) const;

  const PhotoView* view;
  Box box;
  Stance stance;
};

}  // namespace mw
