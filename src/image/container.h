#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "base/result.h"
#include "image/bytes.h"

namespace mw {

/// What a JPEG or PNG file holds beside its pixels, which stb_image passes over.
struct Container {
  glm::ivec2 size{0};  ///< As the header states it.
  Bytes exif;
  std::vector<std::uint8_t> iccProfile;
};

/// Fails for any other format, and for a file that ends early.
Result<Container> readContainer(Bytes file);

}  // namespace mw
