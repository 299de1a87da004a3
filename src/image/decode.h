#pragma once

#include <optional>
#include <vector>

#include "image/image.h"

namespace mw {

struct DecodedImage {
  Image image;  ///< Upright, but still in the colours of its profile.
  std::optional<double> focalLength;
  std::vector<std::uint8_t> iccProfile;
};

/// Decodes a JPEG or PNG file. One that is too large is refused from its header.
Result<DecodedImage> decodeImage(std::span<const std::uint8_t> file);

}  // namespace mw
