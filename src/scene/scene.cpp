#include "scene/scene.h"

#include "base/check.h"

namespace mw {
namespace {

Result<std::shared_ptr<const MirrorOutline>> outlineOf(const MirrorShape& shape) {
  return MirrorOutline::create(shape).transform(
      [](MirrorOutline&& outline) { return std::make_shared<const MirrorOutline>(std::move(outline)); });
}

}  // namespace

Result<> Scene::setSettings(const SceneSettings& settings) {
  MW_TRY(validate(settings));
  if (settings.environment != Environment::Panorama) {
    panorama_.reset();
  } else if (!panorama_) {
    return invalid("environment is not loaded");
  }
  settings_ = settings;
  return {};
}

Result<> Scene::setCamera(const CameraDesc& camera) {
  MW_TRY(Camera::create(camera, Vec2(1)));
  camera_ = camera;
  return {};
}

Result<Handle> Scene::addGeometry(Geometry geometry) { return geometries_.add(std::move(geometry)); }

Result<> Scene::disposeGeometry(Handle handle) {
  auto shared = usableGeometry(handle);
  MW_TRY(shared);
  (*shared)->disposed = true;
  countMeshes({.geometry = handle}, 0);
  return {};
}

Result<Scene::SharedGeometry*> Scene::usableGeometry(Handle handle) {
  auto shared = geometries_.find(handle);
  if (shared && (*shared)->disposed) return staleHandle("geometry");
  return shared;
}

void Scene::countMeshes(const MeshDesc& desc, int change) {
  SharedGeometry& shared = **geometries_.find(desc.geometry);
  shared.meshes += change;
  if (desc.material.unlit) shared.unlitMeshes += change;
  touch();
  if (shared.disposed && shared.meshes == 0) std::ignore = geometries_.remove(desc.geometry);
}

Result<Handle> Scene::addMesh(const MeshDesc& desc) {
  auto shared = usableGeometry(desc.geometry);
  MW_TRY(shared);
  auto created = Mesh::create(desc, (*shared)->geometry);
  MW_TRY(created);
  auto handle = meshes_.add(*created);
  MW_TRY(handle);
  (*meshes_.find(*handle))->owner = *handle;
  countMeshes(desc, +1);
  return handle;
}

Result<MeshDesc> Scene::mesh(Handle handle) { return meshes_.find(handle).transform(&Mesh::described); }

Result<> Scene::setMesh(Handle handle, const MeshDesc& desc) {
  auto found = meshes_.find(handle);
  MW_TRY(found);
  const Handle former = (*found)->desc.geometry;
  auto shared = desc.geometry == former ? geometries_.find(former) : usableGeometry(desc.geometry);
  MW_TRY(shared);
  auto changed = Mesh::create(desc, (*shared)->geometry);
  MW_TRY(changed);
  countMeshes(desc, +1);
  countMeshes((*found)->desc, -1);
  **found = *changed;
  (*found)->owner = handle;
  return {};
}

Result<> Scene::moveMesh(Handle handle, const Vec3& position) {
  auto found = meshes_.find(handle);
  MW_TRY(found);
  Mesh& mesh = **found;
  // What may be an error takes the long way too.
  if (mesh.byMatrix || !(glm::dot(position, position) <= kLargestNumber)) {
    MeshDesc desc = mesh.desc;
    desc.placement = inParts(desc.placement);
    desc.placement.position = position;
    return setMesh(handle, desc);
  }
  mesh.moveTo(position);
  touch();
  return {};
}

Result<> Scene::removeMesh(Handle handle) {
  auto found = meshes_.find(handle);
  MW_TRY(found);
  countMeshes((*found)->desc, -1);
  return meshes_.remove(handle);
}

Result<> Scene::replaceMirror(Mirror& mirror, const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline) {
  auto changed = Mirror::create(desc, std::move(outline));
  MW_TRY(changed);
  for (int i = 0; i < 2; ++i) {
    const Handle wanted = i == 0 ? desc.finish.coating.texture : desc.finish.coating.normalMap;
    auto found = wanted == 0 ? nullptr : texture(wanted);
    MW_TRY(found);
    changed->textures[i] = *found;
  }
  changed->madeFrom = mirror.madeFrom;
  mirror = std::move(*changed);
  if (mirror.madeFrom) mirror.madeFrom->replaced = !desc.finish.coating.isTranslucent();
  touch();
  return {};
}

Result<Handle> Scene::addMirror(const MirrorDesc& desc, const MirrorShape& shape) {
  return outlineOf(shape).and_then([&](const auto& outline) { return this->addMirror(desc, outline, nullptr); });
}

Result<Handle> Scene::addMirror(const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline, Mesh* madeFrom) {
  Mirror mirror{.madeFrom = madeFrom};
  MW_TRY(replaceMirror(mirror, desc, std::move(outline)));
  return mirrors_.add(std::move(mirror));
}

Result<MirrorDesc> Scene::mirror(Handle handle) {
  return mirrors_.find(handle).transform([](const Mirror* found) { return found->desc; });
}

Result<> Scene::setMirror(Handle handle, const MirrorDesc& desc, const std::optional<MirrorShape>& shape) {
  auto found = mirrors_.find(handle);
  MW_TRY(found);
  Mirror& mirror = **found;
  if (mirror.madeFrom) return replaceMirror(mirror, {mirror.desc.placement, desc.finish}, mirror.outline);
  auto outline = shape ? outlineOf(*shape) : mirror.outline;
  MW_TRY(outline);
  return replaceMirror(mirror, desc, std::move(*outline));
}

Result<> Scene::removeMirror(Handle handle) {
  auto found = mirrors_.find(handle);
  MW_TRY(found);
  if (Mesh* mesh = (*found)->madeFrom) mesh->replaced = false;
  touch();
  return mirrors_.remove(handle);
}

Result<Texture*> Scene::texture(Handle handle) {
  return textures_.find(handle).transform(&std::unique_ptr<Texture>::get);
}

void Scene::gatherMeshes(List<const Mesh*>& meshes) const {
  meshes.resize(meshes_.size());
  std::size_t next = 0;
  for (const Mesh& mesh : meshes_.objects()) meshes[next++] = &mesh;
  for (const auto& prop : props_.objects()) {
    for (const Mesh& mesh : prop->meshes) meshes.push_back(&mesh);
  }
}

Triangles Scene::trianglesOf(const Mesh& mesh) const {
  if (mesh.part) return mesh.part->triangles();
  const Geometry& geometry = (*geometries_.find(mesh.desc.geometry))->geometry;
  return {geometry.positions, geometry.indices};
}

bool Scene::advance(double seconds) {
  time_ += seconds;
  bool moved = false;
  for (const auto& prop : props_.objects()) moved |= prop->advance(seconds);
  if (moved) touch();
  for (const Mirror& mirror : mirrors_.objects()) {
    const Coating& coating = mirror.desc.finish.coating;
    moved |= coating.hasRipples() && coating.rippleSpeed > 0;
  }
  return moved;
}

void Scene::releaseGpu() {
  for (const auto& prop : props_.objects()) prop->releaseGpu();
  for (const auto& texture : textures_.objects()) texture->releaseGpu();
  if (panorama_) panorama_->releaseGpu();
  if (backdrop_) backdrop_->releaseGpu();
}

}  // namespace mw
