#pragma once

#include "input/corner_drag.h"
#include "warp/warp_renderer.h"

namespace mw::api {

/// What a warp handle stands for: a warp, its editor, and its canvas.
class WarpView {
 public:
  explicit WarpView(const gl::Context& context) : context_(context) {}

  Result<Handle> addLayer(const LayerDesc& desc, const gl::Picture& picture);
  Result<> setPicture(Handle layer, const gl::Picture& picture);
  Result<> removeLayer(Handle layer);

  Result<InputOutcome> pointer(const PointerEvent& event) { return editor_.pointer(event, editableStage()); }
  Result<InputOutcome> key(const KeyEvent& event) { return editor_.key(event, editableStage()); }

  Result<> render();
  void releaseGpu();

  Warp warp;

 private:
  /// Null while the context is lost.
  WarpRenderer* enterRenderer();
  EditableStage editableStage();

  gl::Context context_;
  std::unique_ptr<WarpRenderer> renderer_;
  CornerDrag editor_;
  std::vector<EditableQuad> quads_;
  std::vector<HandleMark> handles_;
};

}  // namespace mw::api
