#include <functional>

#include "api/input_fields.h"
#include "api/warp_fields.h"
#include "base/check.h"

using namespace mw;
using namespace mw::api;

namespace {

constinit Registry<WarpView> warps("warp");

Result<Layer*> findLayer(mw_handle warp, mw_handle layer) {
  return within(warps, warp, [&](WarpView& view) { return view.warp.layer(layer); });
}

mw_result mapPoint(mw_handle warp, mw_handle layer, const Vec2& point, auto direction, mw_point2* mapped) {
  return answer(mapped, [&]() -> Result<std::optional<Vec2>> {
    MW_TRY(Check().finite("point", point).result());
    return findLayer(warp, layer).transform([&](const Layer* found) { return std::invoke(direction, found, point); });
  });
}

}  // namespace

mw_result mw_warp_defaults(mw_warp_desc* desc) { return answerDefaults<WarpSettings>(desc); }

mw_result mw_warp_create(uintptr_t context, const mw_warp_desc* desc, mw_handle* warp) {
  const auto create = [](const gl::Context& adopted, const WarpSettings& settings) -> Result<Handle> {
    WarpView view(adopted);
    MW_TRY(view.warp.setSettings(settings));
    return warps.add(std::move(view));
  };
  return answer(warp, [&] { return with(create, gl::Context::adopt(context), read<WarpSettings>(desc, "desc")); });
}

mw_result mw_warp_get(mw_handle warp, mw_warp_desc* desc) {
  return answer(desc, [&] { return warps.find(warp).transform([](WarpView* view) { return view->warp.settings(); }); });
}

mw_result mw_warp_set(mw_handle warp, const mw_warp_desc* desc) {
  const auto set = [](WarpView& view, const WarpSettings& settings) { return view.warp.setSettings(settings); };
  return report(within(warps, warp, set, read<WarpSettings>(desc, "desc")));
}

mw_result mw_warp_destroy(mw_handle warp) {
  return report(warps.find(warp).transform(&WarpView::releaseGpu).and_then([&] { return warps.remove(warp); }));
}

mw_result mw_warp_render(mw_handle warp) { return report(warps.find(warp).and_then(&WarpView::render)); }

mw_result mw_warp_release_gpu(mw_handle warp) { return report(warps.find(warp).transform(&WarpView::releaseGpu)); }

mw_result mw_warp_pointer(mw_handle warp, const mw_pointer_event* event, mw_input_outcome* outcome) {
  return answer(outcome, [&] { return within(warps, warp, std::mem_fn(&WarpView::pointer), readPointerEvent(event)); });
}

mw_result mw_warp_key(mw_handle warp, const mw_key_event* event, mw_input_outcome* outcome) {
  return answer(outcome,
                [&] { return within(warps, warp, std::mem_fn(&WarpView::key), read<KeyEvent>(event, "event")); });
}

mw_result mw_layer_defaults(mw_layer_desc* desc) { return answerDefaults<LayerDesc>(desc); }

mw_result mw_layer_create(mw_handle warp, const mw_layer_desc* desc, const mw_picture* picture, mw_handle* layer) {
  return answer(layer, [&] {
    return within(warps, warp, std::mem_fn(&WarpView::addLayer), read<LayerDesc>(desc, "desc"),
                  read<gl::Picture>(picture, "picture"));
  });
}

mw_result mw_layer_get(mw_handle warp, mw_handle layer, mw_layer_desc* desc) {
  return answer(desc, [&] {
    return findLayer(warp, layer).transform([](const Layer* found) { return LayerDesc{found->corners, found->mode}; });
  });
}

mw_result mw_layer_set(mw_handle warp, mw_handle layer, const mw_layer_desc* desc) {
  const auto set = [&](WarpView& view, const LayerDesc& own) { return view.warp.setLayer(layer, own); };
  return report(within(warps, warp, set, read<LayerDesc>(desc, "desc")));
}

mw_result mw_layer_set_picture(mw_handle warp, mw_handle layer, const mw_picture* picture) {
  const auto set = [&](WarpView& view, const gl::Picture& own) { return view.setPicture(layer, own); };
  return report(within(warps, warp, set, read<gl::Picture>(picture, "picture")));
}

mw_result mw_layer_get_info(mw_handle warp, mw_handle layer, mw_layer_info* info) {
  return answer(info, [&] {
    return findLayer(warp, layer).transform([](const Layer* found) {
      return mw_layer_info{static_cast<mw_quad_shape>(shapeOf(found->corners)), found->pictureSize.x,
                           found->pictureSize.y};
    });
  });
}

mw_result mw_layer_destroy(mw_handle warp, mw_handle layer) {
  return report(within(warps, warp, [&](WarpView& view) { return view.removeLayer(layer); }));
}

mw_result mw_layer_to_stage(mw_handle warp, mw_handle layer, double x, double y, mw_point2* on_stage) {
  return mapPoint(warp, layer, {x, y}, &Layer::toStage, on_stage);
}

mw_result mw_layer_to_source(mw_handle warp, mw_handle layer, double x, double y, mw_point2* in_source) {
  return mapPoint(warp, layer, {x, y}, &Layer::toSource, in_source);
}
