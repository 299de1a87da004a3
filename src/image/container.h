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
  std::vector<Bytes> profileParts;  ///< A JPEG's colour profile.
  Bytes packedProfile;              ///< A PNG's, as zlib data.
  bool opaque = false;              ///< The format has no alpha.
};

/// Fails for any other format, for a file that ends early, and for a picture past the limits. Errors call it `name`.
Result<Container> readContainer(Bytes file, std::string_view name);

}  // namespace mw
