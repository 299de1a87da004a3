#include <functional>

#include "api/warp_fields.h"
#include "image/container.h"

using namespace mw;
using namespace mw::api;

namespace {

Result<Layer*> findLayer(mw_handle warp, mw_handle layer) {
  return within(warps, warp, [&](WarpView& view) { return view.warp.layer(layer); });
}

Result<LayerMap> mapOf(mw_handle warp, mw_handle layer) {
  return findLayer(warp, layer).transform([&](const Layer* found) {
    return LayerMap(*found, (*warps.find(warp))->warp.settings().stage);
  });
}

mw_result mapPoint(mw_handle warp, mw_handle layer, const Vec2& point,
                   std::optional<Vec2> (LayerMap::*direction)(const Vec2&) const, mw_point2* mapped) {
  return answer(mapped, [&]() -> Result<std::optional<Vec2>> {
    MW_TRY(Check().finite("point", point).result());
    return mapOf(warp, layer).transform([&](const LayerMap& map) { return std::invoke(direction, map, point); });
  });
}

}  // namespace

mw_result mw_picture_inspect(const uint8_t* bytes, uint32_t length, mw_picture* picture) {
  const auto inspect = [](std::span<const uint8_t> file) -> Result<mw_picture> {
    const auto container = readContainer({file}, "source");
    if (!container && container.error().code == ErrorCode::UnsupportedFormat) return {};
    return container.transform([](const Container& found) { return mw_picture{.opaque = found.opaque}; });
  };
  return answer(picture, [&] { return arrayAt(bytes, length, "bytes").and_then(inspect); });
}

mw_result mw_layer_defaults(mw_layer_desc* desc) { return answerDefaults<LayerDesc>(desc); }

mw_result mw_layer_create(mw_handle warp, const mw_layer_desc* desc, const mw_picture* picture, mw_handle* layer) {
  return answer(layer, [&] {
    return within(warps, warp, std::mem_fn(&WarpView::addLayer), read<LayerDesc>(desc, "desc"),
                  read<gl::Picture>(picture, "picture"));
  });
}

mw_result mw_layer_get(mw_handle warp, mw_handle layer, mw_layer_desc* desc) {
  return answer(desc, [&] { return findLayer(warp, layer); });
}

mw_result mw_layer_set(mw_handle warp, mw_handle layer, const mw_layer_desc* desc) {
  const auto set = [&](WarpView& view, const LayerDesc& own) { return view.warp.setLayer(layer, own); };
  return report(within(warps, warp, set, read<LayerDesc>(desc, "desc")));
}

mw_result mw_layer_set_picture(mw_handle warp, mw_handle layer, const mw_picture* picture) {
  return mw_layers_set_picture(warp, &layer, 1, picture);
}

mw_result mw_layers_set_picture(mw_handle warp, const mw_handle* layers, uint32_t count, const mw_picture* picture) {
  return report(within(warps, warp, std::mem_fn(&WarpView::setPicture), arrayAt(layers, count, "layers"),
                       read<gl::Picture>(picture, "picture")));
}

mw_result mw_layer_get_info(mw_handle warp, mw_handle layer, mw_layer_info* info) {
  const auto describe = [](const Layer* found, const LayerMap& map) -> Result<mw_layer_info> {
    mw_layer_info described{static_cast<mw_quad_shape>(shapeOf(found->desc.sheet.corners)),
                            {found->pictureSize.x, found->pictureSize.y},
                            {}};
    auto homography = map.homography();
    ToC()(described.homography, homography);
    return described;
  };
  return answer(info, [&] { return with(describe, findLayer(warp, layer), mapOf(warp, layer)); });
}

mw_result mw_layer_destroy(mw_handle warp, mw_handle layer) {
  return report(within(warps, warp, [&](WarpView& view) { return view.removeLayer(layer); }));
}

mw_result mw_layer_reorient(mw_handle warp, mw_handle layer, bool flip, int32_t quarter_turns) {
  return report(findLayer(warp, layer).transform([&](Layer* found) {
    if (flip) flipHorizontally(found->desc);
    turnClockwise(found->desc, quarter_turns);
  }));
}

mw_result mw_layer_to_stage(mw_handle warp, mw_handle layer, double x, double y, mw_point2* on_stage) {
  return mapPoint(warp, layer, {x, y}, &LayerMap::toStage, on_stage);
}

mw_result mw_layer_to_source(mw_handle warp, mw_handle layer, double x, double y, mw_point2* in_source) {
  return mapPoint(warp, layer, {x, y}, &LayerMap::toSource, in_source);
}

mw_result mw_layer_pin(mw_handle warp, mw_handle layer, double width, double height, double view_width,
                       double view_height, mw_homography* homography) {
  const auto pin = [&](WarpView& view, const Layer* found) -> Result<std::optional<Mat3>> {
    MW_TRY(Check()
               .positive("size", width)
               .positive("size", height)
               .positive("viewSize", view_width)
               .positive("viewSize", view_height)
               .result());
    const Workspace workspace = view.workspace();
    Quad corners = found->desc.sheet.corners;
    for (Vec2& corner : corners)
      corner = workspace.canvasFromStage().apply(corner) * Vec2(view_width, view_height) / workspace.canvasSize;
    return QuadToQuad{{quadOf({Vec2(0), {width, height}}), WarpMode::Perspective}, {corners, WarpMode::Perspective}}
        .matrix();
  };
  return answer(homography, [&] { return within(warps, warp, pin, findLayer(warp, layer)); });
}
