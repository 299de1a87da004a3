#pragma once

#include "math/camera.h"
#include "scene/mesh.h"
#include "scene/mirror.h"
#include "scene/settings.h"

namespace mw {

/// The description of what is to be drawn. It is always valid: a call that fails changes nothing.
class Scene {
 public:
  /// A geometry lives until its handle is disposed and no mesh uses it.
  struct SharedGeometry {
    Geometry geometry;
    int meshes = 0;
    bool disposed = false;
  };

  [[nodiscard]] const SceneSettings& settings() const { return settings_; }
  Result<> setSettings(const SceneSettings& settings);

  [[nodiscard]] const CameraDesc& camera() const { return camera_; }
  Result<> setCamera(const CameraDesc& camera);

  [[nodiscard]] const Registry<SharedGeometry>& geometries() const { return geometries_; }
  Result<Handle> addGeometry(Geometry geometry);
  Result<> disposeGeometry(Handle handle);

  [[nodiscard]] const Registry<Mesh>& meshes() const { return meshes_; }
  Result<Handle> addMesh(const MeshDesc& desc);
  Result<MeshDesc> mesh(Handle handle);
  Result<> setMesh(Handle handle, const MeshDesc& desc);
  Result<> removeMesh(Handle handle);

  [[nodiscard]] const Registry<Mirror>& mirrors() const { return mirrors_; }
  Result<Handle> addMirror(const MirrorDesc& desc, const MirrorShape& shape);
  Result<MirrorDesc> mirror(Handle handle);
  /// Without a shape it keeps the one that it has.
  Result<> setMirror(Handle handle, const MirrorDesc& desc, const std::optional<MirrorShape>& shape);
  Result<> removeMirror(Handle handle) { return mirrors_.remove(handle); }

 private:
  Result<SharedGeometry*> usableGeometry(Handle handle);
  void countMeshes(Handle geometry, int change);

  SceneSettings settings_;
  CameraDesc camera_;
  Registry<SharedGeometry> geometries_{"geometry"};
  Registry<Mesh> meshes_{"mesh"};
  Registry<Mirror> mirrors_{"mirror"};
};

}  // namespace mw
