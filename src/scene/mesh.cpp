#include "scene/mesh.h"

#include "base/check.h"

namespace mw {

Result<Mesh> Mesh::create(const MeshDesc& desc, const Geometry& geometry) {
  const Material& material = desc.material;
  Check check;
  for (int i = 0; i < 3; ++i) check.notNegative("material.color", material.color[i]);
  MW_TRY(check.between("material.metallic", material.metallic, 0, 1)
             .between("material.roughness", material.roughness, 0, 1)
             .result());
  auto matrix = mw::worldFromLocal(desc.placement);
  MW_TRY(matrix);

  return Mesh{.bounds = geometry.bounds.transformed(*matrix),
              .toCentre = *matrix * Vec4(geometry.bounds.centre, 0),
              .worldFromLocal = *matrix,
              .mirrored = glm::determinant(Mat3(*matrix)) < 0,
              .shading = shadingOf(geometry, material.unlit),
              .byMatrix = desc.placement.matrix.has_value(),
              .desc = desc};
}

MeshDesc Mesh::described() const {
  MeshDesc now = desc;
  if (!byMatrix) now.placement.position = worldFromLocal[3];
  return now;
}

}  // namespace mw
