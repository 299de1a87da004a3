#pragma once

#include <vector>

#include "image/image.h"

namespace mw {

/// A PNG file. The profile goes in if it is an RGB one, since that is what decoded pixels are.
Result<std::vector<std::uint8_t>> encodePng(const ImageView& image, std::span<const std::uint8_t> iccProfile);

}  // namespace mw
