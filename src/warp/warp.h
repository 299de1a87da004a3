#pragma once

#include "base/registry.h"
#include "warp/layer.h"

namespace mw {

/// `mw_warp_desc` in mirrorwarp.h documents the fields.
struct WarpSettings {
  Vec2 stage{1};
  Vec4 background{0};
  bool grid = false;
};

struct StackedLayer {
  Handle handle;
  Layer* layer;
};

/// The description of what is to be drawn. It is always valid: a call that fails changes nothing.
class Warp {
 public:
  using Snapshot = std::vector<std::pair<Handle, LayerDesc>>;

  [[nodiscard]] const WarpSettings& settings() const { return settings_; }
  Result<> setSettings(const WarpSettings& settings);

  /// Bottom first: backdrops, then by order, then by age.
  [[nodiscard]] std::span<const StackedLayer> stack() const { return stack_; }

  Result<Handle> addLayer(const LayerDesc& desc, const Vec2& pictureSize);
  Result<Layer*> layer(Handle handle) { return layers_.find(handle); }
  Result<> setLayer(Handle handle, const LayerDesc& desc);
  Result<> removeLayer(Handle handle);

  [[nodiscard]] Snapshot snapshot() const;
  /// Both concern only the layers that are still there.
  [[nodiscard]] bool differsFrom(const Snapshot& snapshot) const;
  void restore(const Snapshot& snapshot);

 private:
  Result<> assign(Layer& layer, LayerDesc desc) const;
  void restack();

  WarpSettings settings_;
  Registry<Layer> layers_{"layer"};
  std::vector<StackedLayer> stack_;
};

}  // namespace mw
