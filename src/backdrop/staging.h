#pragma once

#include "backdrop/subject.h"
#include "base/registry.h"

namespace mw {

/// `mw_backdrop_desc` in mirrorwarp.h documents the fields.
struct BackdropDesc {
  Handle texture = 0;
  PhotoDesc photo;
  bool pinned = false;
  std::optional<Box> subject;
  Stance stance;
  bool editable = false;
  bool grid = true;
  std::optional<double> viewWidth;
};

/// The description of a backdrop, and the last camera that its corners gave.
class Staging {
 public:
  /// All that handles change.
  struct Edit {
    bool operator==(const Edit&) const = default;

    Quad corners{};
    Stance stance;
  };

  [[nodiscard]] const BackdropDesc& desc() const { return desc_; }
  Result<> set(const BackdropDesc& desc);

  [[nodiscard]] Edit edit() const { return {desc_.photo.corners, desc_.stance}; }
  /// Takes any corners, since a drag passes through bad ones on its way to good ones.
  void apply(const Edit& edit);
  /// Fails if the corners give no camera.
  [[nodiscard]] Result<> check() const;

  /// These two are empty until there is a camera.
  [[nodiscard]] const std::optional<PhotoView>& view() const { return view_; }
  [[nodiscard]] std::optional<Subject> subject() const;
  /// Places a circle of radius 1 in the XY plane under the subject, or without one under all that is near.
  [[nodiscard]] Mat4 worldFromFloor() const;

 private:
  BackdropDesc desc_;
  std::optional<PhotoView> view_;
};

}  // namespace mw
