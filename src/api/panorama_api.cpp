#include "api/marshal.h"
#include "api/scene_view.h"
#include "panorama/cube_panorama.h"

using namespace mw;
using namespace mw::api;

mw_result mw_scene_load_panorama(mw_handle scene, const uint8_t* bytes, uint32_t length) {
  const auto load = [](SceneView* view, std::span<const uint8_t> file) {
    return Radiance::decode(file).transform(
        [&](const Radiance& radiance) { view->scene.setPanorama(std::make_unique<CubePanorama>(radiance)); });
  };
  return report(with(load, enterScene(scene), arrayAt(bytes, length, "bytes")));
}
