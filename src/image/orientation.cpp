#include "image/orientation.h"

#include <algorithm>

namespace mw {

Result<Image> turnUpright(Image stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool backwardRows = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool backwardColumns = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;

  const glm::ivec2 from = stored.size();
  const int first = (backwardRows ? from.x - 1 : 0) + (backwardColumns ? (from.y - 1) * from.x : 0);
  glm::ivec2 step(backwardRows ? -1 : 1, backwardColumns ? -from.x : from.x);
  glm::ivec2 size = from;
  if (transposed) {
    std::swap(step.x, step.y);
    std::swap(size.x, size.y);
  }
  auto upright = Image::allocate(size);
  MW_TRY(upright);

  // In narrow bands, so that reading down a column stays in the cache.
  const int band = transposed ? 32 : size.x;
  const auto source = stored.pixels();
  const auto target = upright->pixels();
  for (int left = 0; left < size.x; left += band) {
    const int right = std::min(left + band, size.x);
    for (int y = 0; y < size.y; ++y) {
      for (int x = left; x < right; ++x) target[y * size.x + x] = source[first + x * step.x + y * step.y];
    }
  }
  return upright;
}

}  // namespace mw
