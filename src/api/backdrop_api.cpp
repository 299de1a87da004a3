#include "api/input_fields.h"
#include "api/photo_fields.h"
#include "api/scene_fields.h"
#include "backdrop/photo_backdrop.h"
#include "base/check.h"
#include "image/container.h"
#include "image/exif.h"

namespace mw::api {

struct BackdropInfo {
  std::optional<PhotoCamera> found;
  Mat4 subject;
  Mat4 floor;
  bool canUndo;
  bool canRedo;
};

// NOLINTBEGIN(misc-use-internal-linkage): marshal.h finds these by the namespace of their first parameter.
void pairFields(auto& pair, mw_backdrop_desc& c, BackdropDesc& desc) {
  pair(c.texture, desc.texture);
  pair(c.photo, desc.photo);
  pair(c.pinned, desc.pinned);
  pair(c.has_subject, c.subject, desc.subject);
  pair(c.position, desc.stance.position);
  pair(c.turn, desc.stance.turn);
  pair(c.scale, desc.stance.scale);
  pair(c.editable, desc.editable);
  pair(c.grid, desc.grid);
  pair(c.has_view_width, c.view_width, desc.viewWidth);
}

void pairFields(ToC& pair, mw_backdrop_info& c, BackdropInfo& info) {
  pair(c.has_found, c.found, info.found);
  pair(c.subject, info.subject);
  pair(c.floor, info.floor);
  pair(c.can_undo, info.canUndo);
  pair(c.can_redo, info.canRedo);
}
// NOLINTEND(misc-use-internal-linkage)

}  // namespace mw::api

using namespace mw;
using namespace mw::api;

namespace {

/// Runs `work` on a scene's backdrop and its editor. The scene's camera follows at once, and not with the next frame.
auto onBackdrop(mw_handle scene, auto work) -> std::invoke_result_t<decltype(work), PhotoBackdrop&, StagingEditor&> {
  const auto view = findScene(scene);
  MW_TRY(view);
  auto* backdrop = static_cast<PhotoBackdrop*>((*view)->scene.backdrop());
  if (!backdrop) return staleHandle("backdrop");
  const glm::ivec2 canvasSize = (*view)->context().size();
  auto result = work(*backdrop, backdrop->follow(canvasSize));
  backdrop->follow(canvasSize);
  return result;
}

/// The same for a call on the editor with an argument.
template <class Argument>
auto onEditor(mw_handle scene, const Result<Argument>& argument, auto work) {
  return onBackdrop(scene, [&](PhotoBackdrop&, StagingEditor& editor) {
    return argument.and_then([&](const Argument& own) { return work(editor, own); });
  });
}

}  // namespace

mw_result mw_photo_inspect(const uint8_t* bytes, uint32_t length, mw_photo_info* info) {
  const auto inspect = [](std::span<const uint8_t> file) -> Result<mw_photo_info> {
    const auto container = readContainer({file}, "source");
    if (!container && container.error().code == ErrorCode::UnsupportedFormat) return {};
    MW_TRY(container);
    const auto focalLength = readExif(container->exif, container->size).focalLength;
    return mw_photo_info{focalLength.has_value(), focalLength.value_or(0)};
  };
  return answer(info, [&] { return arrayAt(bytes, length, "bytes").and_then(inspect); });
}

mw_result mw_backdrop_defaults(mw_backdrop_desc* desc) { return answerDefaults<BackdropDesc>(desc); }

mw_result mw_backdrop_create(mw_handle scene, const mw_backdrop_desc* desc) {
  const auto create = [](SceneView* view, const BackdropDesc& own) -> Result<> {
    auto backdrop = std::make_unique<PhotoBackdrop>(view->scene);
    MW_TRY(backdrop->set(own));
    backdrop->follow(view->context().size());
    view->scene.setBackdrop(std::move(backdrop));
    return {};
  };
  return report(with(create, enterScene(scene), read<BackdropDesc>(desc, "desc")));
}

mw_result mw_backdrop_get(mw_handle scene, mw_backdrop_desc* desc) {
  const auto get = [](PhotoBackdrop& backdrop, StagingEditor&) {
    return Result<BackdropDesc>(backdrop.staging().desc());
  };
  return answer(desc, [&] { return onBackdrop(scene, get); });
}

mw_result mw_backdrop_set(mw_handle scene, const mw_backdrop_desc* desc) {
  return report(onBackdrop(scene, [&](PhotoBackdrop& backdrop, StagingEditor&) {
    return read<BackdropDesc>(desc, "desc").and_then([&](const BackdropDesc& own) { return backdrop.set(own); });
  }));
}

mw_result mw_backdrop_get_info(mw_handle scene, mw_backdrop_info* info) {
  const auto describe = [](PhotoBackdrop& backdrop, StagingEditor& editor) -> Result<BackdropInfo> {
    const Staging& staging = backdrop.staging();
    return BackdropInfo{staging.view().transform([](const PhotoView& view) { return view.found(); }),
                        staging.subject().transform(&Subject::worldFromLocal).value_or(Mat4(1)),
                        staging.worldFromFloor(), editor.canStep(false), editor.canStep(true)};
  };
  return answer(info, [&] { return onBackdrop(scene, describe); });
}

mw_result mw_backdrop_check(mw_handle scene) {
  return report(onBackdrop(scene, [](PhotoBackdrop& backdrop, StagingEditor&) { return backdrop.staging().check(); }));
}

mw_result mw_backdrop_destroy(mw_handle scene) {
  return report(enterScene(scene).and_then([](SceneView* view) -> Result<> {
    if (!view->scene.backdrop()) return staleHandle("backdrop");
    view->scene.setBackdrop(nullptr);
    return {};
  }));
}

mw_result mw_backdrop_pointer(mw_handle scene, const mw_pointer_event* event, mw_input_outcome* outcome) {
  const auto handle = [](StagingEditor& editor, const PointerEvent& own) -> Result<InputOutcome> {
    return editor.pointer(own);
  };
  return answer(outcome, [&] { return onEditor(scene, readPointerEvent(event), handle); });
}

mw_result mw_backdrop_wheel(mw_handle scene, const mw_pointer_event* event, double delta, mw_input_outcome* outcome) {
  const auto handle = [&](StagingEditor& editor, const PointerEvent& own) {
    return Check().finite("delta", delta).result().transform([&] { return editor.wheel(own, delta); });
  };
  return answer(outcome, [&] { return onEditor(scene, readPointerEvent(event), handle); });
}

mw_result mw_backdrop_key(mw_handle scene, const mw_key_event* event, mw_input_outcome* outcome) {
  const auto handle = [](StagingEditor& editor, const KeyEvent& own) -> Result<InputOutcome> {
    return editor.key(own);
  };
  return answer(outcome, [&] { return onEditor(scene, read<KeyEvent>(event, "event"), handle); });
}

mw_result mw_backdrop_get_grips(mw_handle scene, mw_grips* grips) {
  static std::vector<mw_grip> listed;
  const auto list = [](PhotoBackdrop&, StagingEditor& editor) -> Result<mw_grips> {
    listed.clear();
    for (const auto& [grip, point] : editor.grips()) listed.push_back(gripOf(grip, point));
    return mw_grips{listed.data(), listed.size()};
  };
  return answer(grips, [&] { return onBackdrop(scene, list); });
}

mw_result mw_backdrop_select(mw_handle scene, const mw_grip* grip) {
  const auto select = [](StagingEditor& editor, const Grip& own) { return editor.select(own); };
  return report(onEditor(scene, read<Grip>(grip, "grip"), select));
}
