#pragma once

#include "api/marshal.h"
#include "image/image.h"
#include "math/types.h"

namespace mw::api {

inline void pairFields(FromC& pair, mw_pixels& c, ImageView& view) {
  view = {{c.width, c.height}, reinterpret_cast<const std::uint32_t*>(c.data)};
  std::span<const std::uint32_t> all;
  pair.result = Image::checkSize(view.size, "image");
  if (pair.result) pair.array(view.pixels, std::int64_t{c.width} * c.height, all, "data");
}

inline mw_pixels pixelsOf(const ImageView& view) {
  return {view.size.x, view.size.y, reinterpret_cast<const uint8_t*>(view.pixels)};
}

inline void pairFields(ToC& pair, mw_homography& c, std::optional<Mat3>& matrix) {
  auto css = matrix.transform([](const Mat3& m) {
    const auto spread = [](const Vec3& column) { return Vec4(column.x, column.y, 0, column.z); };
    return Mat4(spread(m[0]), spread(m[1]), Vec4(0, 0, 1, 0), spread(m[2]));
  });
  pair(c.has_matrix, c.matrix, matrix);
  pair(c.has_css, c.css, css);
}

}  // namespace mw::api
