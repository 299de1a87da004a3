#pragma once

#include "api/quad_fields.h"
#include "base/check.h"
#include "gl/picture.h"
#include "gl/tile_reader.h"
#include "image/export_size.h"

namespace mw::api {

inline void pairFields(FromC& pair, mw_picture& c, gl::Picture& picture) {
  picture = {{c.pixels.width, c.pixels.height}, c.has_density ? c.density : 1, c.opaque, c.pixels.data, c.lent_image};
  pair.result = Image::checkSize(picture.size, "source").and_then([&] {
    return Check().positive("density", picture.density).result();
  });
  ImageView view;
  if (pair.result && picture.pixels) pair(c.pixels, view);
}

inline void pairFields(FromC& pair, mw_export_desc& c, ExportDesc& desc) {
  pair(c.has_width, c.width, desc.width);
  pair(c.has_height, c.height, desc.height);
}

inline void pairFields(ToC& /*pair*/, mw_tile& c, gl::Tile& tile) {
  c = {tile.rect.origin.x, tile.rect.origin.y, pixelsOf({tile.rect.size, tile.pixels.data()})};
}

}  // namespace mw::api
