#pragma once

#include "image/image.h"

namespace mw {

/// Undoes an Exif orientation, 1 to 8.
Result<Image> turnUpright(Image stored, int orientation);

}  // namespace mw
