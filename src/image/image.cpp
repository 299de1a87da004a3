#include "image/image.h"

#include "base/check.h"

namespace mw {

Result<> Image::checkSize(glm::ivec2 size, std::string_view name) {
  const std::string of = " of " + std::string(name);
  return Check()
      .positive("the width" + of, size.x)
      .positive("the height" + of, size.y)
      .atMost("the width" + of, size.x, kMaxSide)
      .atMost("the height" + of, size.y, kMaxSide)
      .atMost("the number of pixels" + of, static_cast<double>(size.x) * size.y, kMaxPixels)
      .result();
}

Result<Image> Image::allocate(glm::ivec2 size) {
  Image image(size, std::malloc(sizeof(std::uint32_t) * size.x * size.y));
  if (!image.pixels_) return fail(ErrorCode::OutOfMemory, "there is not enough memory for a picture of this size");
  return image;
}

}  // namespace mw
