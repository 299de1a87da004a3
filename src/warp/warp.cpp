#include "warp/warp.h"

#include "base/check.h"
#include "math/fit.h"

namespace mw {

Result<> Warp::setSettings(const WarpSettings& settings) {
  Check check;
  for (int i = 0; i < 4; ++i) check.notNegative("background", settings.background[i]);
  MW_TRY(check.positive("stage", settings.stage.x).positive("stage", settings.stage.y).result());
  settings_ = settings;
  return {};
}

/// Fills in what the description leaves open.
Result<> Warp::assign(Layer& layer, LayerDesc desc) const {
  if (!std::exchange(desc.hasCorners, true)) desc.sheet.corners = containedQuad(layer.pictureSize, settings_.stage);
  if (desc.sheet.mesh && desc.sheet.mesh->points.empty()) {
    auto mesh = ControlMesh::create(desc.sheet.mesh->count, layer.desc.sheet.mesh);
    MW_TRY(mesh);
    desc.sheet.mesh = std::move(*mesh);
  }
  MW_TRY(validate(desc));
  layer.desc = std::move(desc);
  return {};
}

Result<Handle> Warp::addLayer(const LayerDesc& desc, const Vec2& pictureSize) {
  Layer created{.pictureSize = pictureSize};
  MW_TRY(assign(created, desc));
  auto handle = layers_.add(std::move(created));
  restack();
  return handle;
}

Result<> Warp::setLayer(Handle handle, const LayerDesc& desc) {
  auto found = layers_.find(handle);
  MW_TRY(found);
  MW_TRY(assign(**found, desc));
  restack();
  return {};
}

Result<> Warp::removeLayer(Handle handle) {
  MW_TRY(layers_.remove(handle));
  restack();
  return {};
}

void Warp::restack() {
  const auto height = [](const StackedLayer& each) {
    return std::pair(!each.layer->desc.backdrop, each.layer->desc.order);
  };
  stack_.clear();
  for (const auto& [handle, layer] : layers_.entries()) {
    // An insertion sort is stable, and a fraction of the library's in size.
    stack_.push_back({handle, layer});
    for (std::size_t i = stack_.size() - 1; i > 0 && height(stack_[i]) < height(stack_[i - 1]); --i)
      std::swap(stack_[i], stack_[i - 1]);
  }
}

Warp::Snapshot Warp::snapshot() const {
  Snapshot all;
  for (const auto& [handle, layer] : stack_) all.emplace_back(handle, layer->desc);
  return all;
}

bool Warp::differsFrom(const Snapshot& snapshot) const {
  return std::ranges::any_of(snapshot, [&](const auto& saved) {
    const auto found = std::ranges::find(stack_, saved.first, &StackedLayer::handle);
    return found != stack_.end() && found->layer->desc != saved.second;
  });
}

void Warp::restore(const Snapshot& snapshot) {
  for (const auto& [handle, desc] : snapshot) {
    if (const auto found = layers_.find(handle)) (*found)->desc = desc;
  }
  restack();
}

}  // namespace mw
