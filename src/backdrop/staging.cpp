#include "backdrop/staging.h"

#include "base/check.h"
#include "math/polygon.h"

namespace mw {
namespace {

/// In diagonals of the subject. Its reflection has faded before the floor does.
constexpr double kFloorRadius = 3;

Result<> validate(const BackdropDesc& desc) {
  const Box box = desc.subject.value_or(Box{Vec3(0), Vec3(0)});
  return Check()
      .positive("imageSize", desc.photo.imageSize.x)
      .positive("imageSize", desc.photo.imageSize.y)
      .finite("subject", box)
      .that(glm::min(box.low, box.high) == box.low, "subject must have its min below its max")
      .finite("position", desc.stance.position)
      .finite("turn", desc.stance.turn)
      .positive("scale", desc.stance.scale)
      .positive("viewWidth", desc.viewWidth.value_or(1))
      .result();
}

Result<PhotoView> viewOf(PhotoDesc photo) {
  // Counter-clockwise corners would put the camera behind the plane.
  Quad& corners = photo.corners;
  if (signedArea(corners) < 0) corners = {corners[1], corners[0], corners[3], corners[2]};
  if (photo.width && photo.height && *photo.width > 0 && *photo.height > 0) {
    photo.aspect = *photo.width / *photo.height;
    photo.height.reset();
  }
  const auto found = cameraFromQuad(photo);
  MW_TRY(found);
  MW_TRY(Camera::create(found->camera, photo.imageSize));
  return PhotoView(*found, photo.plane);
}

/// A rectangle seen from above and from the side, so that it has two vanishing points.
Quad startingCorners(const PhotoDesc& photo) {
  const bool onFloor = photo.plane == PhotoPlane::Floor;
  const Mat4 viewFromWorld = viewFromAngles({-20, 30, 0}, {1.45, onFloor ? 1.6 : 1.0, 2.5});
  const double focalLength = std::min(photo.imageSize.x, photo.imageSize.y);
  Quad corners = quadOf({{-0.8, -0.55}, {0.8, 0.55}});
  for (Vec2& corner : corners) {
    const Vec3 seen =
        transformPoint(viewFromWorld, onFloor ? Vec3(corner.x, 0, corner.y) : Vec3(corner.x, -corner.y, 0));
    corner = 0.5 * photo.imageSize + focalLength * Vec2(-seen.x, seen.y) / seen.z;
  }
  return corners;
}

}  // namespace

Result<> Staging::set(const BackdropDesc& desc) {
  MW_TRY(validate(desc));
  if (desc.pinned && desc_.pinned && desc.photo == desc_.photo) {
    desc_ = desc;
    return {};
  }
  BackdropDesc next = desc;
  if (!desc.pinned) next.photo.corners = startingCorners(desc.photo);
  const auto view = viewOf(next.photo);
  if (desc.pinned) MW_TRY(view);
  // Without corners the other fields are checked all the same, under a lens that cannot be in doubt.
  PhotoDesc certain = next.photo;
  certain.focalLength = certain.focalLength.value_or(certain.imageSize.y);
  if (!view) MW_TRY(viewOf(certain));

  next.pinned |= desc.editable;
  desc_ = next;
  view_.reset();
  if (view && next.pinned) view_ = *view;
  return {};
}

void Staging::apply(const Edit& edit) {
  desc_.stance = edit.stance;
  if (std::exchange(desc_.photo.corners, edit.corners) == edit.corners || !desc_.pinned) return;
  if (const auto view = viewOf(desc_.photo)) view_ = *view;
}

Result<> Staging::check() const {
  if (desc_.pinned) MW_TRY(viewOf(desc_.photo));
  return {};
}

std::optional<Subject> Staging::subject() const {
  if (!view_ || !desc_.subject) return std::nullopt;
  return Subject{&*view_, *desc_.subject, desc_.stance};
}

Mat4 Staging::worldFromFloor() const {
  if (!view_) return {1};
  const auto standing = subject();
  const double radius = standing ? kFloorRadius * standing->diagonal() : 2 * view_->distance();
  const Mat3& axes = view_->worldFromPlane();
  const Vec3 centre = axes * Vec3(standing ? desc_.stance.position : Vec2(0), 0);
  return {Vec4(radius * axes[0], 0), Vec4(-radius * axes[1], 0), Vec4(axes[2], 0), Vec4(centre, 1)};
}

}  // namespace mw
