#include "image/export_size.h"

#include "base/check.h"
#include "image/image.h"

namespace mw {

Result<glm::ivec2> exportSize(const ExportDesc& desc, const Vec2& natural) {
  MW_TRY(Check().positive("width", desc.width.value_or(1)).positive("height", desc.height.value_or(1)).result());
  double scale = 1;
  if (desc.height) scale = *desc.height / natural.y;
  if (desc.width) scale = *desc.width / natural.x;
  const glm::ivec2 scaled = glm::clamp(glm::round(scale * natural), 1.0, 1e9);
  const glm::ivec2 size(scaled.x, desc.height.value_or(scaled.y));
  return Image::checkSize(size, "the export").transform([&] { return size; });
}

}  // namespace mw
