#pragma once

#include "api/marshal.h"
#include "api/warp_view.h"
#include "image/image.h"

namespace mw::api {

void pairFields(auto& pair, mw_warp_desc& c, WarpSettings& settings) {
  pair(c.stage, settings.stage);
  pair(c.background, settings.background);
  pair(c.editable, settings.editable);
  pair(c.pixel_ratio, settings.pixelRatio);
}

void pairFields(auto& pair, mw_layer_desc& c, LayerDesc& desc) {
  pair(c.has_corners, c.corners, desc.corners);
  pair.choice(c.mode, desc.mode, MW_WARP_MODE_BILINEAR, "mode");
}

void pairFields(auto& pair, mw_point2& c, std::optional<Vec2>& point) { pair(c.has_point, c.point, point); }

inline void pairFields(FromC& pair, mw_picture& c, gl::Picture& picture) {
  picture = {{c.width, c.height}, c.pixels, c.lent_image};
  pair.result = Image::checkSize(picture.size, "source");
  if (pair.result && c.pixels) pair.result = checkPointer(c.pixels, 4ULL * c.width * c.height, "pixels");
}

}  // namespace mw::api
