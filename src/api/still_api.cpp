#include "api/picture_fields.h"
#include "api/scene_view.h"
#include "still/still.h"

using namespace mw;
using namespace mw::api;

namespace {

Result<Still> stillOf(SceneView* view, const ExportDesc& desc) {
  const Backdrop* backdrop = view->scene.backdrop();
  return exportSize(desc, backdrop ? backdrop->size() : Vec2(view->context().size())).transform([](glm::ivec2 size) {
    return Still(size);
  });
}

}  // namespace

mw_result mw_still_measure(mw_handle scene, const mw_export_desc* desc, mw_export* still) {
  return answer(still, [&] {
    return with(stillOf, findScene(scene), read<ExportDesc>(desc, "desc")).transform([](const Still& own) {
      return mw_export{0, own.size().x, own.size().y, own.tileCount()};
    });
  });
}

mw_result mw_still_draw(mw_handle scene, const mw_export_desc* desc, int32_t index, mw_tile* tile) {
  const auto draw = [&](SceneView* view, const ExportDesc& own) -> Result<gl::Tile> {
    auto still = stillOf(view, own);
    MW_TRY(still);
    if (!view->context().enter()) return fail(ErrorCode::WebglFailed, "the context is lost");
    return still->draw(index, view->scene, view->renderer(), view->tilePixels);
  };
  return answer(tile, [&] { return with(draw, findScene(scene), read<ExportDesc>(desc, "desc")); });
}
