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
    int unlitMeshes = 0;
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
  /// As `setMesh` with only another position. A matrix is decomposed.
  Result<> moveMesh(Handle handle, const Vec3& position);
  Result<> removeMesh(Handle handle);

  [[nodiscard]] const Registry<Mirror>& mirrors() const { return mirrors_; }
  Result<Handle> addMirror(const MirrorDesc& desc, const MirrorShape& shape);
  Result<MirrorDesc> mirror(Handle handle);
  /// Without a shape it keeps the one that it has.
  Result<> setMirror(Handle handle, const MirrorDesc& desc, const std::optional<MirrorShape>& shape);
  Result<> removeMirror(Handle handle);
  /// One that a prop places, in place of one of its meshes.
  Result<Handle> addMirror(const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline, Mesh* madeFrom);
  Result<> placeMirror(Handle handle, const Mat4& worldFromLocal);

  /// Whoever changes a prop calls `touch`.
  [[nodiscard]] const Registry<std::unique_ptr<Prop>>& props() const { return props_; }
  Result<Handle> addProp(std::unique_ptr<Prop> prop);
  Result<Prop*> prop(Handle handle);

  Result<> removeProp(Handle handle);

  Result<Handle> addTexture(std::unique_ptr<Texture> texture);
  Result<Texture*> texture(Handle handle);
  /// Mirrors do without it from then on. It fails while a model uses it.
  Result<> removeTexture(Handle handle);

  [[nodiscard]] Panorama* panorama() const { return panorama_.get(); }
  void setPanorama(std::unique_ptr<Panorama> panorama);

  [[nodiscard]] Backdrop* backdrop() const { return backdrop_.get(); }
  void setBackdrop(std::unique_ptr<Backdrop> backdrop) { backdrop_ = std::move(backdrop); }
  /// For the backdrop, which has checked it.
  void pinCamera(const CameraDesc& camera) { camera_ = camera; }
  /// While `draw` runs, the background is clear and there is no sky.
  auto overNothing(auto draw) {
    const SceneSettings own = settings_;
    settings_.background = Vec4(0);
    settings_.sky = false;
    auto drawn = draw();
    settings_ = own;
    return drawn;
  }

  /// Replaces the contents of `meshes` by the scene's own and those of its props.
  void gatherMeshes(List<const Mesh*>& meshes) const;
  [[nodiscard]] Triangles trianglesOf(const Mesh& mesh) const;

  [[nodiscard]] double time() const { return time_; }
  /// Moves props and water on. Returns whether anything moved.
  bool advance(double seconds);

  /// It changes whenever a mesh, a mirror or a prop does.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  void touch() { ++revision_; }

  void releaseGpu();

 private:
  Result<SharedGeometry*> usableGeometry(Handle handle);
  void countMeshes(const MeshDesc& desc, int change);
  Result<> replaceMirror(Mirror& mirror, const MirrorDesc& desc, std::shared_ptr<const MirrorOutline> outline);

  SceneSettings settings_;
  CameraDesc camera_;
  Registry<SharedGeometry> geometries_{"geometry"};
  Registry<Mesh> meshes_{"mesh"};
  Registry<std::unique_ptr<Texture>> textures_{"texture"};
  Registry<Mirror> mirrors_{"mirror"};
  Registry<std::unique_ptr<Prop>> props_{"model"};  // They go first, since they use textures and mirrors.

  std::unique_ptr<Panorama> panorama_;
  std::unique_ptr<Backdrop> backdrop_;
  double time_ = 0;
  std::uint64_t revision_ = 1;
};

}  // namespace mw
