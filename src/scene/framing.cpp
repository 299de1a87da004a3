#include "scene/framing.h"

#include "base/check.h"

namespace mw {

Result<Box> boxAround(const Scene& scene, Handle object) {
  List<const Mesh*> meshes;
  scene.gatherMeshes(meshes);
  Box box;
  for (const Mesh* mesh : meshes) {
    if (object != 0 && mesh->owner != object) continue;
    const Bounds& bounds = mesh->bounds;
    if (glm::min(bounds.centre - bounds.radius, box.low) == box.low &&
        glm::max(bounds.centre + bounds.radius, box.high) == box.high) {
      continue;
    }
    const Triangles triangles = scene.trianglesOf(*mesh);
    const auto include = [&](const glm::vec3& local) { box.include(mesh->worldFromLocal * Vec4(local, 1)); };
    // Triangles may use only some of the positions. Points and lines have no triangles.
    for (const std::uint32_t index : triangles.indices) include(triangles.positions[index]);
    if (triangles.indices.empty()) std::ranges::for_each(triangles.positions, include);
  }
  if (box.isEmpty()) return invalid("there is no mesh to measure");
  return box;
}

Result<CameraDesc> framed(CameraDesc camera, const Box& box, double aspect, double margin) {
  MW_TRY(Check().notNegative("margin", margin).result());
  aspect = camera.aspect.value_or(aspect);
  const double across = glm::length(box.size());
  const double radius = (across > 0 ? across / 2 : 1) * (1 + margin);
  const Vec2 edge = unitVector(camera.fov / 2);
  const double vertical = edge.y / edge.x / (camera.fovAxis == FovAxis::Horizontal ? aspect : 1);
  const double tangent = vertical * std::min(aspect, 1.0);
  const bool perspective = camera.type == CameraType::Perspective;
  // An orthographic camera stands well back, so that its near plane does not cut a floor.
  const double distance = perspective ? radius * glm::length(Vec2(1, 1 / tangent)) : 50 * radius;

  const Vec3 back = glm::normalize(camera.position - camera.target);
  camera.target = box.centre();
  camera.position = camera.target + distance * back;
  camera.height = 2 * radius / std::min(aspect, 1.0);
  camera.near = radius / 20;
  camera.far = distance + 100 * radius;
  camera.view.reset();
  camera.projection.reset();
  return camera;
}

}  // namespace mw
