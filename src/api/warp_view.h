#pragma once

#include "api/warp_screen.h"
#include "input/editor.h"
#include "input/history.h"

namespace mw::api {

struct WarpViewDesc {
  WarpSettings settings;
  EditorSettings editor;
};

/// What a warp handle stands for: a warp, its editor, and the canvases that show it.
class WarpView {
 public:
  explicit WarpView(const gl::Context& context) : screen(context) {}

  [[nodiscard]] WarpViewDesc desc() const { return {warp.settings(), editorSettings_}; }
  Result<> set(const WarpViewDesc& desc);

  Result<Handle> addLayer(const LayerDesc& desc, const gl::Picture& picture);
  Result<> setPicture(std::span<const Handle> layers, const gl::Picture& picture);
  Result<> removeLayer(Handle layer);

  Result<InputOutcome> pointer(const PointerEvent& event);
  Result<InputOutcome> key(const KeyEvent& event);
  /// It lasts until the layers change, or the next call.
  Workspace workspace();

  /// 0 stands for the warp's own screen.
  Result<WarpScreen*> screenOf(Handle output) { return output == 0 ? &screen : outputs.find(output); }
  Result<> render(Handle output);

  Warp warp;
  Editor editor;
  History<Warp::Snapshot> history;
  WarpScreen screen;
  Registry<WarpScreen> outputs{"output"};

 private:
  Result<> onEveryScreen(const auto& work);
  InputOutcome recorded(const InputOutcome& outcome);

  EditorSettings editorSettings_;
  std::vector<EditableSheet> sheets_;
  Warp::Snapshot beforeEdit_;
};

}  // namespace mw::api
