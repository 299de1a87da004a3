#include "scene/scene.h"

namespace mw {
namespace {

Result<Mirror> mirrorOfShape(const MirrorDesc& desc, const MirrorShape& shape) {
  auto outline = MirrorOutline::create(shape);
  MW_TRY(outline);
  return Mirror::create(desc, std::make_shared<const MirrorOutline>(std::move(*outline)));
}

}  // namespace

Result<> Scene::setSettings(const SceneSettings& settings) {
  MW_TRY(validate(settings));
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
  countMeshes(handle, 0);
  return {};
}

Result<Scene::SharedGeometry*> Scene::usableGeometry(Handle handle) {
  auto shared = geometries_.find(handle);
  if (shared && (*shared)->disposed) return staleHandle("geometry");
  return shared;
}

void Scene::countMeshes(Handle geometry, int change) {
  SharedGeometry& shared = **geometries_.find(geometry);
  shared.meshes += change;
  if (shared.disposed && shared.meshes == 0) std::ignore = geometries_.remove(geometry);
}

Result<Handle> Scene::addMesh(const MeshDesc& desc) {
  auto shared = usableGeometry(desc.geometry);
  MW_TRY(shared);
  auto created = Mesh::create(desc, (*shared)->geometry);
  MW_TRY(created);
  auto handle = meshes_.add(*created);
  if (handle) countMeshes(desc.geometry, +1);
  return handle;
}

Result<MeshDesc> Scene::mesh(Handle handle) {
  return meshes_.find(handle).transform([](const Mesh* found) { return found->desc; });
}

Result<> Scene::setMesh(Handle handle, const MeshDesc& desc) {
  auto found = meshes_.find(handle);
  MW_TRY(found);
  const Handle former = (*found)->desc.geometry;
  auto shared = desc.geometry == former ? geometries_.find(former) : usableGeometry(desc.geometry);
  MW_TRY(shared);
  auto changed = Mesh::create(desc, (*shared)->geometry);
  MW_TRY(changed);
  **found = *changed;
  countMeshes(desc.geometry, +1);
  countMeshes(former, -1);
  return {};
}

Result<> Scene::removeMesh(Handle handle) {
  auto found = meshes_.find(handle);
  MW_TRY(found);
  countMeshes((*found)->desc.geometry, -1);
  return meshes_.remove(handle);
}

Result<Handle> Scene::addMirror(const MirrorDesc& desc, const MirrorShape& shape) {
  auto created = mirrorOfShape(desc, shape);
  MW_TRY(created);
  return mirrors_.add(std::move(*created));
}

Result<MirrorDesc> Scene::mirror(Handle handle) {
  return mirrors_.find(handle).transform([](const Mirror* found) { return found->desc; });
}

Result<> Scene::setMirror(Handle handle, const MirrorDesc& desc, const std::optional<MirrorShape>& shape) {
  auto found = mirrors_.find(handle);
  MW_TRY(found);
  auto changed = shape ? mirrorOfShape(desc, *shape) : Mirror::create(desc, (*found)->outline);
  MW_TRY(changed);
  **found = std::move(*changed);
  return {};
}

}  // namespace mw
