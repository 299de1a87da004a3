#include "scene/mirror.h"

#include "base/check.h"

namespace mw {

Result<Mirror> Mirror::create(const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline) {
  const double resolution = desc.finish.resolution.value_or(1);
  Check check;
  for (int i = 0; i < 3; ++i) check.between("tint", desc.finish.tint[i], 0, 1);
  MW_TRY(check.positive("resolution", resolution)
             .atMost("resolution", resolution, MirrorFinish::kMaxResolution)
             .finite("clipBias", desc.finish.clipBias)
             .result());
  MW_TRY(validate(desc.finish.coating));
  auto matrix = worldFromLocal(desc.placement);
  MW_TRY(matrix);

  const Mat3 axes(*matrix);
  const Vec3 origin((*matrix)[3]);
  // The front is the side that local +Z lands on, whatever the signs of the scale, and even if its z is 0.
  Vec3 normal = glm::cross(axes[0], axes[1]);
  const Vec3& scale = desc.placement.scale;
  const double side = glm::dot(normal, axes[2]);
  if (side < 0 || (side == 0 && !desc.placement.matrix && scale.x * scale.y < 0)) normal = -normal;

  Mirror mirror{.bounds = outline->bounds.transformed(*matrix),
                .worldFromOutline = {axes[0], axes[1], origin},
                .outline = std::move(outline),
                .desc = desc};
  if (glm::length(normal) > 0) mirror.plane = planeThrough(origin, glm::normalize(normal));
  return mirror;
}

}  // namespace mw
