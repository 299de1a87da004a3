#include "image/image.h"

#include "base/check.h"

namespace mw {

Result<> Image::checkSize(glm::ivec2 size, std::string_view name) {
  Check check;
  for (int axis = 0; axis < 2; ++axis) {
    Text side;
    side << (axis == 0 ? "the width of " : "the height of ") << name;
    check.positive(side, size[axis]).atMost(side, size[axis], kMaxSide);
  }
  return check.atMost(Text() << "the number of pixels of " << name, static_cast<double>(size.x) * size.y, kMaxPixels)
      .result();
}

Result<Image> Image::allocate(glm::ivec2 size) {
  Image image(size, std::malloc(sizeof(std::uint32_t) * size.x * size.y));
  if (!image.pixels_) return fail(ErrorCode::OutOfMemory, "there is not enough memory for a picture of this size");
  return image;
}

}  // namespace mw
