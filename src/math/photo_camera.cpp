#include "math/photo_camera.h"

#include "base/check.h"
#include "math/rectangle_sides.h"

namespace mw {
namespace {

constexpr double kCornerErrorPixels = 0.5;
/// Past these errors, the corners give way to Exif, or without that to an error.
constexpr double kAsGoodAsExif = 0.03;
constexpr double kLeastSteady = 0.2;

struct Focus {
  double length;
  double error;
};

Result<> validate(const PhotoDesc& desc) {
  MW_TRY(Check()
             .finite("corners", desc.corners)
             .positive("imageSize", desc.imageSize.x)
             .positive("imageSize", desc.imageSize.y)
             .finite("principalPoint", desc.principalPoint.value_or(Vec2(0)))
             .positive("focalLength", desc.focalLength.value_or(1))
             .positive("imageFocalLength", desc.imageFocalLength.value_or(1))
             .positive("aspect", desc.aspect.value_or(1))
             .positive("width", desc.width.value_or(1))
             .positive("height", desc.height.value_or(1))
             .that(!desc.width || !desc.height, "height must be left out where there is a width: give aspect instead")
             .result());
  const QuadShape shape = shapeOf(desc.corners);
  if (shape == QuadShape::Convex) return {};
  constexpr std::array kFaults{"", "concave", "crossed", "collapsed"};
  return invalid(Text() << "corners must be convex, as any view of a rectangle is, but are "
                        << kFaults[std::to_underlying(shape)]);
}

Result<Focus> focusOf(const PhotoDesc& desc, const Vec2& principalPoint) {
  if (desc.focalLength) return Focus{*desc.focalLength, 0};
  Focus best{0, kInfinity};
  const auto consider = [&](auto measure) {
    const double error = unsteadinessOf(desc.corners, principalPoint, kCornerErrorPixels, measure);
    if (error < best.error) best = {measure(RectangleSides(desc.corners, principalPoint)), error};
  };
  consider([](const RectangleSides& sides) { return sides.focalLength(); });
  if (desc.aspect) consider([&](const RectangleSides& sides) { return sides.focalLengthFor(*desc.aspect); });

  if (desc.imageFocalLength && best.error > kAsGoodAsExif) return Focus{*desc.imageFocalLength, 0};
  if (best.error <= kLeastSteady) return best;
  return invalid(desc.aspect
                     ? "focalLength is needed: seen so nearly head-on, a rectangle looks the same through any lens"
                     : "focalLength is needed, or aspect unless the view is head-on: these corners do not tell "
                       "the lens, since a pair of edges is nearly parallel or they are not a rectangle's");
}

}  // namespace

Result<PhotoCamera> cameraFromQuad(const PhotoDesc& desc) {
  MW_TRY(validate(desc));
  const Vec2 principalPoint = desc.principalPoint.value_or(0.5 * desc.imageSize);
  const auto focus = focusOf(desc, principalPoint);
  MW_TRY(focus);

  // In the camera's own space, with x right, y down and z ahead.
  const RectangleSides sides(desc.corners, principalPoint);
  const Vec3 unfold(1, 1, focus->length);
  const double aspect = sides.aspect(focus->length);
  const double width = desc.height ? *desc.height * aspect : desc.width.value_or(1);
  const Vec3 centre =
      (sides.corner + 0.5 * (sides.across + sides.down)) * unfold * (width / glm::length(sides.across * unfold));

  // Under a given focal length the sides are not quite square. Their bisectors are, and share the error evenly.
  const Vec3 across = glm::normalize(sides.across * unfold);
  const Vec3 down = glm::normalize(sides.down * unfold);
  const Vec3 sum = glm::normalize(across + down);
  const Vec3 difference = glm::normalize(across - down);
  const Vec3 x = glm::normalize(sum + difference);
  const Vec3 y = glm::normalize(sum - difference);
  const Vec3 normal = glm::cross(y, x);
  const Mat3 worldFromView = glm::transpose(desc.plane == PhotoPlane::Floor ? Mat3(x, normal, y) : Mat3(x, -y, normal));

  const double distance = glm::length(centre);
  const Vec3 position = worldFromView * -centre;
  const CameraDesc camera{.position = position,
                          .target = position + centre.z * worldFromView[2],
                          .up = -worldFromView[1],
                          .near = distance / 100,
                          .far = distance * 1000};
  const Mat4 pose(Vec4(worldFromView[0], 0), Vec4(-worldFromView[1], 0), Vec4(-worldFromView[2], 0), Vec4(position, 1));
  PhotoCamera found{camera, focus->length, focus->error, aspect, {width, width / aspect}, principalPoint, pose};
  found.camera = found.on(desc.imageSize, {});
  return found;
}

CameraDesc PhotoCamera::on(const Vec2& viewport, const Fit& viewportFromPhoto) const {
  CameraDesc fitted = camera;
  fitted.fov = 2 * glm::degrees(std::atan2(0.5 * viewport.y, focalLength * viewportFromPhoto.scale));
  fitted.shift = (viewportFromPhoto.apply(principalPoint) / viewport - 0.5) * Vec2(1, -1);
  return fitted;
}

}  // namespace mw
