#include <cmath>

#include "api/photo_fields.h"
#include "api/quad_fields.h"
#include "base/check.h"
#include "image/rectify.h"
#include "math/quad_to_quad.h"

namespace mw::api {

struct QuadPair {
  Quad from;
  Quad to;
  WarpMode mode;
};

// NOLINTBEGIN(misc-use-internal-linkage): marshal.h finds these by the namespace of their first parameter.
void pairFields(FromC& pair, mw_quad_map& c, QuadPair& quads) {
  pair(c.from, quads.from);
  pair(c.to, quads.to);
  pair.result = Check().finite("from", quads.from).finite("to", quads.to).result();
  pair.choice(c.mode, quads.mode, MW_WARP_MODE_BILINEAR, "mode");
}

void pairFields(FromC& pair, mw_page_desc& c, PageDesc& desc) {
  pair(c.corners, desc.corners);
  desc.imageSize = {c.image_width, c.image_height};
  pair(c.has_focal_length, c.focal_length, desc.focalLength);
  pair(c.has_image_focal_length, c.image_focal_length, desc.imageFocalLength);
  pair(c.has_width, c.width, desc.width);
  pair(c.has_height, c.height, desc.height);
  if (c.has_paper) pair.choice(c.paper, desc.paper.emplace(), MW_PAPER_ID_CARD, "paper");
  pair(c.has_dpi, c.dpi, desc.dpi);
}

void pairFields(FromC& pair, mw_strip& c, Strip& strip) {
  strip = {{c.width, c.height}, c.first_row, {}};
  pair.result = Image::checkSize(strip.wholeSize, "the result").and_then([&] {
    const int rowsLeft = c.height - std::clamp(c.first_row, 0, c.height);
    return Check().between("firstRow", c.first_row, 0, c.height).between("rowCount", c.row_count, 0, rowsLeft).result();
  });
  if (pair.result)
    pair.array(reinterpret_cast<std::uint32_t*>(c.data), std::int64_t{c.width} * c.row_count, strip.pixels, "data");
}
// NOLINTEND(misc-use-internal-linkage)

}  // namespace mw::api

using namespace mw;
using namespace mw::api;

namespace {

Result<QuadToQuad> mapAt(const mw_quad_map* map) {
  return read<QuadPair>(map, "map").transform([](const QuadPair& quads) {
    return QuadToQuad{{quads.from, quads.mode}, {quads.to, quads.mode}};
  });
}

}  // namespace

mw_result mw_quad_get_homography(const mw_quad_map* map, mw_homography* homography) {
  return answer(homography, [&] { return mapAt(map).transform(&QuadToQuad::matrix); });
}

mw_result mw_quad_map_points(const mw_quad_map* map, double* points, uint32_t length) {
  const auto mapAll = [](const QuadToQuad& toTarget, std::span<double> numbers) -> Result<> {
    MW_TRY(Check()
               .that(numbers.size() % 2 == 0, "points must hold two numbers for each point")
               .finite("points", std::span<const double>(numbers))
               .result());
    toTarget.mapAll({reinterpret_cast<Vec2*>(numbers.data()), numbers.size() / 2});
    return {};
  };
  return report(with(mapAll, mapAt(map), arrayAt(points, length, "points")));
}

mw_result mw_camera_from_quad(const mw_photo_desc* desc, mw_photo_camera* found) {
  return answer(found, [&] { return read<PhotoDesc>(desc, "desc").and_then(cameraFromQuad); });
}

mw_result mw_page_measure(const mw_page_desc* desc, mw_page* page) {
  return answer(page, [&] {
    return read<PageDesc>(desc, "desc").and_then(planPage).transform([](const PagePlan& plan) {
      const auto [origin, size] = plan.needed;
      return mw_page{plan.size.x,          plan.size.y,
                     plan.shape.aspect,    plan.shape.focalLength,
                     plan.shape.estimated, {origin.x, origin.y, size.x, size.y}};
    });
  });
}

mw_result mw_rectify(const mw_pixels* photo, const double corners[8], const mw_strip* strip) {
  return report(with(rectify, read<ImageView>(photo, "photo"), readDoubles<Quad>(corners, "corners"),
                     read<Strip>(strip, "strip")));
}

mw_result mw_draw_on_quad(const mw_pixels* picture, const double corners[8], mw_warp_mode mode, const mw_strip* strip) {
  Result<WarpMode> known = static_cast<WarpMode>(mode);
  if (mode != MW_WARP_MODE_PERSPECTIVE && mode != MW_WARP_MODE_BILINEAR) known = unknownValue("mode");
  return report(with(drawOnQuad, read<ImageView>(picture, "picture"), readDoubles<Quad>(corners, "corners"),
                     std::move(known), read<Strip>(strip, "strip")));
}
