#include "api/warp_view.h"

#include "image/image.h"

namespace mw::api {

WarpRenderer* WarpView::enterRenderer() {
  if (!context_.enter()) return nullptr;
  if (!renderer_) renderer_ = std::make_unique<WarpRenderer>(context_);
  return renderer_.get();
}

Result<Handle> WarpView::addLayer(const LayerDesc& desc, const gl::Picture& picture) {
  auto layer = warp.addLayer(desc, picture.size);
  MW_TRY(layer);
  auto uploaded = setPicture(*layer, picture);
  if (!uploaded) std::ignore = warp.removeLayer(*layer);
  return uploaded.transform([&] { return *layer; });
}

Result<> WarpView::setPicture(Handle layer, const gl::Picture& picture) {
  auto found = warp.layer(layer);
  MW_TRY(found);
  MW_TRY(Image::checkSize(picture.size, "source"));
  if (WarpRenderer* renderer = enterRenderer()) MW_TRY(context_.unlessLost(renderer->setPicture(layer, picture)));
  (*found)->pictureSize = picture.size;
  return {};
}

Result<> WarpView::removeLayer(Handle layer) {
  MW_TRY(warp.removeLayer(layer));
  if (WarpRenderer* renderer = enterRenderer()) renderer->dropPicture(layer);
  return {};
}

EditableStage WarpView::editableStage() {
  quads_.clear();
  for (const auto& [handle, layer] : warp.layers().entries()) quads_.push_back({handle, &layer->corners});
  return {quads_, warp.settings().stage, context_.size()};
}

Result<> WarpView::render() {
  WarpRenderer* renderer = enterRenderer();
  if (!renderer) return {};
  handles_.clear();
  for (const auto& [handle, layer] : warp.layers().entries()) {
    for (int corner = 0; corner < 4 && warp.settings().editable; ++corner) {
      handles_.push_back({layer->corners[corner], editor_.selected() == CornerId{handle, corner}});
    }
  }
  return context_.unlessLost(renderer->render(warp, context_.size(), handles_));
}

void WarpView::releaseGpu() {
  std::ignore = context_.enter();
  renderer_.reset();
}

}  // namespace mw::api
