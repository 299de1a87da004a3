#pragma once

#include "base/registry.h"
#include "warp/layer.h"

namespace mw {

/// `mw_warp_desc` in mirrorwarp.h documents the fields.
struct WarpSettings {
  Vec2 stage{1};
  Vec4 background{0};
  bool editable = false;
  double pixelRatio = 1;
};

/// The description of what is to be drawn. It is always valid: a call that fails changes nothing.
class Warp {
 public:
  [[nodiscard]] const WarpSettings& settings() const { return settings_; }
  Result<> setSettings(const WarpSettings& settings);

  /// Bottom first.
  [[nodiscard]] const Registry<Layer>& layers() const { return layers_; }
  Result<Handle> addLayer(const LayerDesc& desc, glm::ivec2 pictureSize);
  Result<Layer*> layer(Handle handle) { return layers_.find(handle); }
  Result<> setLayer(Handle handle, const LayerDesc& desc);
  Result<> removeLayer(Handle handle) { return layers_.remove(handle); }

 private:
  [[nodiscard]] Result<Layer> layerOf(const LayerDesc& desc, glm::ivec2 pictureSize) const;

  WarpSettings settings_;
  Registry<Layer> layers_{"layer"};
};

}  // namespace mw
