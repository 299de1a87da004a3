#include "warp/warp.h"

#include "base/check.h"
#include "image/image.h"
#include "math/fit.h"

namespace mw {

Result<> Warp::setSettings(const WarpSettings& settings) {
  Check check;
  for (int i = 0; i < 4; ++i) check.notNegative("background", settings.background[i]);
  MW_TRY(check.positive("stage", settings.stage.x)
             .positive("stage", settings.stage.y)
             .positive("pixelRatio", settings.pixelRatio)
             .result());
  settings_ = settings;
  return {};
}

Result<Layer> Warp::layerOf(const LayerDesc& desc, glm::ivec2 pictureSize) const {
  MW_TRY(Image::checkSize(pictureSize, "source"));
  const Fit fit = Fit::contain(pictureSize, settings_.stage);
  const Quad corners = desc.corners.value_or(quadOf({fit.offset, fit.apply(pictureSize)}));
  MW_TRY(Check().finite("corners", corners).result());
  return Layer{corners, desc.mode, pictureSize};
}

Result<Handle> Warp::addLayer(const LayerDesc& desc, glm::ivec2 pictureSize) {
  auto created = layerOf(desc, pictureSize);
  MW_TRY(created);
  return layers_.add(*created);
}

Result<> Warp::setLayer(Handle handle, const LayerDesc& desc) {
  auto found = layers_.find(handle);
  MW_TRY(found);
  auto changed = layerOf(desc, (*found)->pictureSize);
  MW_TRY(changed);
  **found = *changed;
  return {};
}

}  // namespace mw
