#include <functional>

#include "api/input_fields.h"
#include "api/warp_fields.h"

using namespace mw;
using namespace mw::api;

mw_result mw_warp_defaults(mw_warp_desc* desc) { return answerDefaults<WarpViewDesc>(desc); }

mw_result mw_warp_create(uintptr_t context, const mw_warp_desc* desc, mw_handle* warp) {
  const auto create = [](const gl::Context& adopted, const WarpViewDesc& own) -> Result<Handle> {
    auto handle = warps.add(adopted);
    MW_TRY(handle);
    auto set = (*warps.find(*handle))->set(own);
    if (!set) std::ignore = warps.remove(*handle);
    return set.transform([&] { return *handle; });
  };
  return answer(warp, [&] { return with(create, gl::Context::adopt(context), read<WarpViewDesc>(desc, "desc")); });
}

mw_result mw_warp_get(mw_handle warp, mw_warp_desc* desc) {
  return answer(desc, [&] { return warps.find(warp).transform(&WarpView::desc); });
}

mw_result mw_warp_set(mw_handle warp, const mw_warp_desc* desc) {
  return report(within(warps, warp, std::mem_fn(&WarpView::set), read<WarpViewDesc>(desc, "desc")));
}

mw_result mw_warp_get_info(mw_handle warp, mw_warp_info* info) {
  return answer(info, [&] {
    return warps.find(warp).transform([](WarpView* view) {
      const auto differs = std::bind_front(&Warp::differsFrom, &view->warp);
      return mw_warp_info{view->warp.stack().size(), view->editor.selection(view->workspace()).sheet,
                          view->history.canStep(false, differs), view->history.canStep(true, differs)};
    });
  });
}

mw_result mw_warp_get_layer(mw_handle warp, uint32_t index, mw_handle* layer) {
  const auto find = [&](WarpView& view) -> Result<Handle> {
    if (index >= view.warp.stack().size()) return invalid("index must be less than the number of layers");
    return view.warp.stack()[index].handle;
  };
  return answer(layer, [&] { return within(warps, warp, find); });
}

mw_result mw_warp_destroy(mw_handle warp) { return report(warps.remove(warp)); }

mw_result mw_warp_render(mw_handle warp, mw_handle output) {
  return report(within(warps, warp, [&](WarpView& view) { return view.render(output); }));
}

mw_result mw_warp_release_gpu(mw_handle warp, mw_handle output) {
  return report(
      within(warps, warp, [&](WarpView& view) { return view.screenOf(output).transform(&WarpScreen::releaseGpu); }));
}

mw_result mw_output_create(mw_handle warp, uintptr_t context, mw_handle* output) {
  const auto create = [](WarpView& view, const gl::Context& adopted) { return view.outputs.add(adopted); };
  return answer(output, [&] { return within(warps, warp, create, gl::Context::adopt(context)); });
}

mw_result mw_output_destroy(mw_handle warp, mw_handle output) {
  return report(within(warps, warp, [&](WarpView& view) { return view.outputs.remove(output); }));
}

mw_result mw_warp_pointer(mw_handle warp, const mw_pointer_event* event, mw_input_outcome* outcome) {
  return answer(outcome, [&] { return within(warps, warp, std::mem_fn(&WarpView::pointer), readPointerEvent(event)); });
}

mw_result mw_warp_wheel(mw_handle warp, const mw_pointer_event* event, double delta, mw_input_outcome* outcome) {
  const auto handle = [&](WarpView& view, const PointerEvent& own) {
    return Check().finite("delta", delta).result().transform([&] {
      return Editor::wheel(own, delta, view.workspace());
    });
  };
  return answer(outcome, [&] { return within(warps, warp, handle, readPointerEvent(event)); });
}

mw_result mw_warp_key(mw_handle warp, const mw_key_event* event, mw_input_outcome* outcome) {
  return answer(outcome,
                [&] { return within(warps, warp, std::mem_fn(&WarpView::key), read<KeyEvent>(event, "event")); });
}

mw_result mw_warp_checkpoint(mw_handle warp) {
  return report(warps.find(warp).transform([](WarpView* view) { view->history.record(view->warp.snapshot()); }));
}

mw_result mw_warp_get_grips(mw_handle warp, mw_grips* grips) {
  static std::vector<mw_grip> listed;
  const auto list = [](WarpView* view) {
    const Workspace workspace = view->workspace();
    listed.clear();
    for (const Grip& grip : workspace.grips(view->editor.selection(workspace).sheet)) {
      const Vec2 point = positionOf(*workspace.find(grip.sheet), grip);
      listed.push_back(gripOf(grip, point));
    }
    return mw_grips{listed.data(), listed.size()};
  };
  return answer(grips, [&] { return warps.find(warp).transform(list); });
}

mw_result mw_warp_select(mw_handle warp, const mw_grip* grip) {
  const auto select = [](WarpView& view, const Grip& own) -> Result<> {
    MW_TRY(view.warp.layer(own.sheet));
    if (!view.workspace().has(own)) return invalid("selected must be a layer that is no backdrop, or a part of one");
    view.editor.select(own);
    return {};
  };
  return report(within(warps, warp, select, read<Grip>(grip, "grip")));
}

mw_result mw_export_create(mw_handle warp, const mw_export_desc* desc, mw_export* created) {
  const auto create = [](WarpView& view, const ExportDesc& own) {
    return view.screen.beginExport(view.warp, own).transform([](const auto& begun) {
      const auto [handle, running] = begun;
      return mw_export{handle, running->size().x, running->size().y, running->tileCount()};
    });
  };
  return answer(created, [&] { return within(warps, warp, create, read<ExportDesc>(desc, "desc")); });
}

mw_result mw_export_next(mw_handle warp, mw_handle handle, mw_tile* tile) {
  const auto next = [&](WarpView& view) { return view.screen.nextTile(handle); };
  return answer(tile, [&] { return within(warps, warp, next); });
}

mw_result mw_export_destroy(mw_handle warp, mw_handle handle) {
  return report(within(warps, warp, [&](WarpView& view) { return view.screen.endExport(handle); }));
}
