#include "api/warp_view.h"

#include <functional>

#include "base/check.h"
#include "input/editor_overlay.h"

namespace mw::api {

Result<> WarpView::set(const WarpViewDesc& desc) {
  const StageView& view = desc.editor.view;
  MW_TRY(Check()
             .that(view.zoom >= StageView::kLeastZoom && view.zoom <= StageView::kMostZoom,
                   "zoom must be from 0.25 to 256")
             .finite("center", view.centre)
             .positive("pixelRatio", desc.editor.pixelRatio)
             .result());
  MW_TRY(warp.setSettings(desc.settings));
  if (!desc.editor.editable) editor.letGo();
  editorSettings_ = desc.editor;
  return {};
}

Result<> WarpView::onEveryScreen(const auto& work) {
  MW_TRY(screen.draw(work));
  for (WarpScreen& output : outputs.objects()) MW_TRY(output.draw(work));
  return {};
}

Result<Handle> WarpView::addLayer(const LayerDesc& desc, const gl::Picture& picture) {
  auto layer = warp.addLayer(desc, Vec2(picture.size) / picture.density);
  MW_TRY(layer);
  auto uploaded = setPicture({&*layer, 1}, picture);
  if (!uploaded) std::ignore = removeLayer(*layer);
  return uploaded.transform([&] { return *layer; });
}

Result<> WarpView::setPicture(std::span<const Handle> layers, const gl::Picture& picture) {
  if (layers.empty()) return invalid("layers must not be empty");
  for (const Handle layer : layers) MW_TRY(warp.layer(layer));
  MW_TRY(onEveryScreen([&](WarpRenderer& renderer) { return renderer.setPicture(layers, picture); }));
  for (const Handle layer : layers) (*warp.layer(layer))->pictureSize = Vec2(picture.size) / picture.density;
  return {};
}

Result<> WarpView::removeLayer(Handle layer) {
  MW_TRY(warp.removeLayer(layer));
  return onEveryScreen([&](WarpRenderer& renderer) {
    renderer.dropPicture(layer);
    return Result<>();
  });
}

Workspace WarpView::workspace() {
  sheets_.clear();
  for (const auto& [handle, layer] : warp.stack()) {
    if (!layer->desc.backdrop) sheets_.push_back({handle, &layer->desc.sheet});
  }
  return {sheets_, warp.settings().stage, screen.size(), editorSettings_};
}

InputOutcome WarpView::recorded(const InputOutcome& outcome) {
  if (outcome.committed) history.record(beforeEdit_);
  return outcome;
}

Result<InputOutcome> WarpView::pointer(const PointerEvent& event) {
  if (editor.isIdle() && event.phase == PointerPhase::Down) beforeEdit_ = warp.snapshot();
  return recorded(editor.pointer(event, workspace()));
}

Result<InputOutcome> WarpView::key(const KeyEvent& event) {
  if (!editor.isIdle()) return recorded(editor.key(event, workspace()));
  beforeEdit_ = warp.snapshot();
  if (event.key != Key::Undo && event.key != Key::Redo) return recorded(editor.key(event, workspace()));
  const auto state = history.step(event.key == Key::Redo, beforeEdit_, std::bind_front(&Warp::differsFrom, &warp));
  const bool changed = state.has_value();
  if (state) warp.restore(*state);
  return InputOutcome{.handled = true, .redraw = changed, .changed = changed, .committed = changed};
}

Result<> WarpView::render(Handle output) {
  auto target = screenOf(output);
  MW_TRY(target);
  return (*target)->draw([&](WarpRenderer& renderer) {
    const glm::ivec2 size = (*target)->size();
    if (output != 0) return renderer.drawCanvas(warp, size, Fit::contain(warp.settings().stage, size), {});
    const Workspace shown = workspace();
    return renderer.drawCanvas(warp, size, shown.canvasFromStage(), overlayOf(editor, shown));
  });
}

}  // namespace mw::api
