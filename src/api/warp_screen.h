#pragma once

#include "warp/export.h"

namespace mw::api {

/// A canvas that shows a warp, with all that lives in its context.
class WarpScreen {
 public:
  explicit WarpScreen(const gl::Context& context) : context_(context) {}
  WarpScreen(const WarpScreen&) = delete;
  WarpScreen& operator=(const WarpScreen&) = delete;
  ~WarpScreen() { releaseGpu(); }

  [[nodiscard]] glm::ivec2 size() const { return context_.size(); }

  /// Runs `work` with the renderer, unless the context is lost.
  Result<> draw(auto work) { return enter() ? context_.unlessLost(work(*renderer_)) : Result<>(); }

  void releaseGpu();

  Result<std::pair<Handle, const Export*>> beginExport(const Warp& warp, const ExportDesc& desc);
  Result<gl::Tile> nextTile(Handle handle);
  Result<> endExport(Handle handle);

 private:
  /// Makes the context current, with a renderer, unless it is lost.
  bool enter();

  gl::Context context_;
  std::unique_ptr<WarpRenderer> renderer_;
  Registry<std::optional<Export>> exports_{"export"};  // empty once the context was lost under it
};

}  // namespace mw::api
