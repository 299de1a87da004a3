#include "api/warp_screen.h"

namespace mw::api {
namespace {

auto contextLost() { return fail(ErrorCode::WebglFailed, "the export failed because the WebGL context was lost"); }

}  // namespace

bool WarpScreen::enter() {
  if (!context_.enter()) return false;
  if (!renderer_) renderer_ = std::make_unique<WarpRenderer>(context_);
  return true;
}

void WarpScreen::releaseGpu() {
  std::ignore = context_.enter();
  for (auto& running : exports_.objects()) running.reset();
  renderer_.reset();
}

Result<std::pair<Handle, const Export*>> WarpScreen::beginExport(const Warp& warp, const ExportDesc& desc) {
  auto size = Export::sizeFor(warp, desc);
  MW_TRY(size);
  Result<std::pair<Handle, const Export*>> begun = contextLost();
  MW_TRY(draw([&](WarpRenderer& renderer) -> Result<> {
    if (!renderer.hasEveryPictureOf(warp)) return {};
    begun = exports_.add().transform([&](Handle handle) {
      return std::pair<Handle, const Export*>(handle, &(*exports_.find(handle))->emplace(warp, renderer, *size));
    });
    return {};
  }));
  return begun;
}

Result<gl::Tile> WarpScreen::nextTile(Handle handle) {
  auto found = exports_.find(handle);
  MW_TRY(found);
  std::optional<Export>& running = **found;
  if (!running || !context_.enter()) return contextLost();
  auto tile = running->next(*renderer_);
  if (!context_.enter()) return contextLost();
  return tile;
}

Result<> WarpScreen::endExport(Handle handle) {
  std::ignore = context_.enter();
  return exports_.remove(handle);
}

}  // namespace mw::api
