#include "api/model_fields.h"
#include "api/picture_fields.h"

using namespace mw;
using namespace mw::api;

namespace {

Result<Model*> findModel(mw_handle scene, mw_handle model) {
  return findScene(scene).and_then([&](SceneView* view) { return Model::find(view->scene, model); });
}

}  // namespace

mw_result mw_texture_create(mw_handle scene, const mw_picture* picture, bool holds_colors, mw_handle* texture) {
  const auto create = [&](SceneView* view, const gl::Picture& own) {
    auto map = std::make_unique<PictureMap>(holds_colors);
    return map->fill(view->context(), own).and_then([&] { return view->scene.addTexture(std::move(map)); });
  };
  return answer(texture, [&] { return with(create, findScene(scene), read<gl::Picture>(picture, "picture")); });
}

mw_result mw_texture_set_picture(mw_handle scene, mw_handle texture, const mw_picture* picture) {
  const auto fill = [&](SceneView* view, const gl::Picture& own) {
    view->scene.touch();
    return view->scene.texture(texture).and_then(
        [&](Texture* found) { return static_cast<PictureMap*>(found)->fill(view->context(), own); });
  };
  return report(with(fill, findScene(scene), read<gl::Picture>(picture, "picture")));
}

mw_result mw_texture_destroy(mw_handle scene, mw_handle texture) {
  return report(enterScene(scene).and_then([&](SceneView* view) { return view->scene.removeTexture(texture); }));
}

mw_result mw_model_defaults(mw_model_desc* desc) { return answerDefaults<ModelDesc>(desc); }

mw_result mw_model_create(mw_handle scene, const mw_asset* asset, const mw_model_desc* desc, mw_handle* model) {
  const auto create = [](SceneView* view, Asset& contents, const ModelDesc& own) {
    return Model::add(view->scene, std::move(contents), own);
  };
  return answer(model, [&] {
    return with(create, findScene(scene), read<Asset>(asset, "asset"), read<ModelDesc>(desc, "desc"));
  });
}

mw_result mw_model_get(mw_handle scene, mw_handle model, mw_model_desc* desc) {
  return answer(desc, [&] { return findModel(scene, model).transform([](Model* found) { return found->desc(); }); });
}

mw_result mw_model_set(mw_handle scene, mw_handle model, const mw_model_desc* desc) {
  const auto set = [](Model* found, const ModelDesc& own) { return found->set(own); };
  return report(with(set, findModel(scene, model), read<ModelDesc>(desc, "desc")));
}

mw_result mw_model_destroy(mw_handle scene, mw_handle model) {
  return report(enterScene(scene).and_then([&](SceneView* view) { return view->scene.removeProp(model); }));
}

mw_result mw_model_get_duration(mw_handle scene, mw_handle model, uint32_t animation, double* seconds) {
  return answer(seconds, [&] {
    return findModel(scene, model).and_then([&](Model* found) -> Result<double> {
      if (animation >= found->asset().animations.size()) return invalid("animation is not one of the model's");
      return found->asset().animations[animation].duration;
    });
  });
}

mw_result mw_model_choose_animations(mw_handle scene, mw_handle model, const int32_t* animations, uint32_t count) {
  const auto choose = [](Model* found, std::span<const int32_t> indices) { return found->choose(indices); };
  return report(with(choose, findModel(scene, model), arrayAt(animations, count, "animations")));
}

mw_result mw_model_add_mirrors(mw_handle scene, mw_handle model, const char* name, uint32_t name_length,
                               const mw_mirror_desc* desc, mw_list* mirrors) {
  const auto add = [](Model* found, std::span<const char> text, const MirrorDesc& own) {
    return found->addMirrors(std::string_view(text), own.finish).transform([](std::span<const Handle> added) {
      return mw_list{added.data(), added.size()};
    });
  };
  return answer(mirrors, [&] {
    return with(add, findModel(scene, model), arrayAt(name, name_length, "name"), read<MirrorDesc>(desc, "desc"));
  });
}
