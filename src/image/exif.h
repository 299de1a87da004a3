#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "image/bytes.h"

namespace mw {

struct Exif {
  int orientation = 1;                ///< 1 to 8.
  std::optional<double> focalLength;  ///< In pixels.
};

/// `tiff` starts with the byte order mark. What is missing or damaged keeps its default.
Exif readExif(Bytes tiff, glm::ivec2 pictureSize);

}  // namespace mw
