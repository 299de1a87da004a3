#include <functional>

#include "api/camera_fields.h"
#include "api/input_fields.h"
#include "api/scene_fields.h"
#include "base/check.h"
#include "scene/framing.h"

using namespace mw;
using namespace mw::api;

namespace {

constinit Registry<SceneView> scenes("scene");

}  // namespace

Result<SceneView*> mw::api::findScene(Handle scene) { return scenes.find(scene); }

Result<SceneView*> mw::api::enterScene(Handle scene) {
  auto view = scenes.find(scene);
  if (view) std::ignore = (*view)->context().enter();
  return view;
}

mw_result mw_scene_defaults(mw_scene_desc* desc) { return answerDefaults<SceneViewDesc>(desc); }

mw_result mw_scene_create(uintptr_t context, const mw_scene_desc* desc, mw_handle* scene) {
  const auto create = [](const gl::Context& adopted, const SceneViewDesc& own) -> Result<Handle> {
    auto handle = scenes.add(adopted);
    MW_TRY(handle);
    const Result<> set = (*scenes.find(*handle))->set(own);
    if (!set) std::ignore = scenes.remove(*handle);
    return set.and_then([&] { return handle; });
  };
  return answer(scene, [&] { return with(create, gl::Context::adopt(context), read<SceneViewDesc>(desc, "desc")); });
}

mw_result mw_scene_get(mw_handle scene, mw_scene_desc* desc) {
  return answer(desc, [&] { return scenes.find(scene).transform(&SceneView::desc); });
}

mw_result mw_scene_set(mw_handle scene, const mw_scene_desc* desc) {
  return report(with(std::mem_fn(&SceneView::set), enterScene(scene), read<SceneViewDesc>(desc, "desc")));
}

mw_result mw_scene_destroy(mw_handle scene) {
  return report(scenes.find(scene).transform(&SceneView::releaseGpu).and_then([&] { return scenes.remove(scene); }));
}

mw_result mw_scene_get_camera(mw_handle scene, mw_camera_desc* desc) {
  return answer(desc,
                [&] { return scenes.find(scene).transform([](SceneView* view) { return view->scene.camera(); }); });
}

mw_result mw_scene_set_camera(mw_handle scene, const mw_camera_desc* desc) {
  return report(within(scenes, scene, std::mem_fn(&SceneView::setCamera), read<CameraDesc>(desc, "desc")));
}

mw_result mw_scene_get_box(mw_handle scene, mw_handle object, mw_box* box) {
  return answer(box,
                [&] { return within(scenes, scene, [&](SceneView& view) { return boxAround(view.scene, object); }); });
}

mw_result mw_scene_frame(mw_handle scene, mw_handle object, double margin) {
  return report(within(scenes, scene, [&](SceneView& view) {
    const Vec2 size = view.context().size();
    return boxAround(view.scene, object)
        .and_then([&](const Box& box) { return framed(view.scene.camera(), box, size.x / size.y, margin); })
        .and_then([&](const CameraDesc& camera) { return view.setCamera(camera); });
  }));
}

mw_result mw_scene_pick(mw_handle scene, double x, double y, mw_list* hits) {
  const auto follow = [&](SceneView& view) -> Result<mw_list> {
    MW_TRY(Check().finite("x", x).finite("y", y).result());
    auto camera = Camera::create(view.scene.camera(), view.context().size());
    MW_TRY(camera);
    view.hits = pick(view.scene, camera->ray({x, y}));
    return mw_list{view.hits.data(), view.hits.size()};
  };
  return answer(hits, [&] { return within(scenes, scene, follow); });
}

mw_result mw_scene_render(mw_handle scene) { return report(scenes.find(scene).and_then(&SceneView::render)); }

mw_result mw_scene_get_stats(mw_handle scene, mw_scene_stats* stats) {
  return answer(stats, [&] { return scenes.find(scene).transform([](SceneView* view) { return view->stats(); }); });
}

mw_result mw_scene_release_gpu(mw_handle scene) { return report(scenes.find(scene).transform(&SceneView::releaseGpu)); }

mw_result mw_scene_pointer(mw_handle scene, const mw_pointer_event* event, mw_input_outcome* outcome) {
  const auto handle = [](SceneView& view, const PointerEvent& own) -> Result<InputOutcome> {
    return view.orbit.pointer(own);
  };
  return answer(outcome, [&] { return within(scenes, scene, handle, readPointerEvent(event)); });
}

mw_result mw_scene_wheel(mw_handle scene, double delta, mw_input_outcome* outcome) {
  const auto handle = [&](SceneView& view) {
    return Check().finite("delta", delta).result().transform([&] { return view.orbit.wheel(delta); });
  };
  return answer(outcome, [&] { return within(scenes, scene, handle); });
}

mw_result mw_scene_key(mw_handle scene, const mw_key_event* event, mw_input_outcome* outcome) {
  const auto handle = [](SceneView& view, const KeyEvent& own) -> Result<InputOutcome> { return view.orbit.key(own); };
  return answer(outcome, [&] { return within(scenes, scene, handle, read<KeyEvent>(event, "event")); });
}

mw_result mw_scene_advance(mw_handle scene, double seconds, mw_input_outcome* outcome) {
  return answer(outcome, [&] { return within(scenes, scene, [&](SceneView& view) { return view.advance(seconds); }); });
}

mw_result mw_geometry_create(mw_handle scene, const mw_geometry_desc* desc, mw_handle* geometry) {
  const auto create = [](SceneView& view, const GeometryArrays& arrays) {
    return Geometry::create(arrays.positions, arrays.normals, arrays.indices).and_then([&](Geometry&& created) {
      return view.scene.addGeometry(std::move(created));
    });
  };
  return answer(geometry, [&] { return within(scenes, scene, create, read<GeometryArrays>(desc, "desc")); });
}

mw_result mw_geometry_destroy(mw_handle scene, mw_handle geometry) {
  return report(within(scenes, scene, [&](SceneView& view) { return view.scene.disposeGeometry(geometry); }));
}

mw_result mw_placement_decompose(mw_placement* placement) {
  return answer(placement, [&] { return read<Placement>(placement, "placement").transform(inParts); });
}

mw_result mw_mesh_defaults(mw_mesh_desc* desc) { return answerDefaults<MeshDesc>(desc); }

mw_result mw_mesh_create(mw_handle scene, const mw_mesh_desc* desc, mw_handle* mesh) {
  const auto create = [](SceneView& view, const MeshDesc& own) { return view.scene.addMesh(own); };
  return answer(mesh, [&] { return within(scenes, scene, create, read<MeshDesc>(desc, "desc")); });
}

mw_result mw_mesh_get(mw_handle scene, mw_handle mesh, mw_mesh_desc* desc) {
  return answer(desc, [&] { return within(scenes, scene, [&](SceneView& view) { return view.scene.mesh(mesh); }); });
}

mw_result mw_mesh_set(mw_handle scene, mw_handle mesh, const mw_mesh_desc* desc) {
  const auto set = [&](SceneView& view, const MeshDesc& own) { return view.scene.setMesh(mesh, own); };
  return report(within(scenes, scene, set, read<MeshDesc>(desc, "desc")));
}

mw_result mw_mesh_move(mw_handle scene, mw_handle mesh, const double position[3]) {
  const auto move = [&](SceneView& view, const Vec3& own) { return view.scene.moveMesh(mesh, own); };
  return report(within(scenes, scene, move, readDoubles<Vec3>(position, "position")));
}

mw_result mw_mesh_destroy(mw_handle scene, mw_handle mesh) {
  return report(within(scenes, scene, [&](SceneView& view) { return view.scene.removeMesh(mesh); }));
}

mw_result mw_coating_of(mw_finish finish, mw_coating* coating) {
  return answer(coating, [&]() -> Result<Coating> {
    if (finish < 0 || finish > MW_FINISH_WATER) return unknownValue("finish");
    return Coating::of(static_cast<FinishPreset>(finish));
  });
}

mw_result mw_mirror_defaults(mw_mirror_desc* desc) { return answerDefaults<MirrorDesc>(desc); }

mw_result mw_mirror_create(mw_handle scene, const mw_mirror_desc* desc, const mw_mirror_shape* shape,
                           mw_handle* mirror) {
  const auto create = [](SceneView& view, const MirrorDesc& own, const MirrorShape& outline) {
    return view.scene.addMirror(own, outline);
  };
  return answer(mirror, [&] {
    return within(scenes, scene, create, read<MirrorDesc>(desc, "desc"), read<MirrorShape>(shape, "shape"));
  });
}

mw_result mw_mirror_get(mw_handle scene, mw_handle mirror, mw_mirror_desc* desc) {
  return answer(desc,
                [&] { return within(scenes, scene, [&](SceneView& view) { return view.scene.mirror(mirror); }); });
}

mw_result mw_mirror_set(mw_handle scene, mw_handle mirror, const mw_mirror_desc* desc, const mw_mirror_shape* shape) {
  const auto set = [&](SceneView& view, const MirrorDesc& own, const std::optional<MirrorShape>& outline) {
    return view.scene.setMirror(mirror, own, outline);
  };
  Result<std::optional<MirrorShape>> newShape;
  if (shape) newShape = read<MirrorShape>(shape, "shape");
  return report(within(scenes, scene, set, read<MirrorDesc>(desc, "desc"), std::move(newShape)));
}

mw_result mw_mirror_destroy(mw_handle scene, mw_handle mirror) {
  return report(within(scenes, scene, [&](SceneView& view) { return view.scene.removeMirror(mirror); }));
}
