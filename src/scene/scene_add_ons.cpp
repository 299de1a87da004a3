// The calls that only add-ons make. They are linked into those, and not into the scene's own module.
#include "scene/scene.h"

namespace mw {

Result<> Scene::placeMirror(Handle handle, const Mat4& worldFromLocal) {
  return mirrors_.find(handle).and_then([&](Mirror* mirror) {
    return replaceMirror(*mirror, {{.matrix = worldFromLocal}, mirror->desc.finish}, mirror->outline);
  });
}

Result<Handle> Scene::addProp(std::unique_ptr<Prop> prop) {
  touch();
  return props_.add(std::move(prop));
}

Result<Prop*> Scene::prop(Handle handle) { return props_.find(handle).transform(&std::unique_ptr<Prop>::get); }

Result<> Scene::removeProp(Handle handle) {
  touch();
  return props_.remove(handle);
}

Result<Handle> Scene::addTexture(std::unique_ptr<Texture> texture) { return textures_.add(std::move(texture)); }

Result<> Scene::removeTexture(Handle handle) {
  auto found = texture(handle);
  MW_TRY(found);
  if ((*found)->models > 0) return invalid("texture is in use by a model or the backdrop");
  for (Mirror& mirror : mirrors_.objects()) {
    Coating& coating = mirror.desc.finish.coating;
    if (coating.texture == handle) coating.texture = 0;
    if (coating.normalMap == handle) coating.normalMap = 0;
    std::ranges::replace(mirror.textures, *found, nullptr);
  }
  touch();
  return textures_.remove(handle);
}

void Scene::setPanorama(std::unique_ptr<Panorama> panorama) {
  panorama_ = std::move(panorama);
  settings_.environment = Environment::Panorama;
}

}  // namespace mw
