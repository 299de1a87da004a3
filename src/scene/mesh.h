#pragma once

#include "base/list.h"
#include "base/registry.h"
#include "math/placement.h"
#include "scene/geometry.h"

namespace mw {

/// glTF's metallic-roughness model.
struct Material {
  Vec3 color{1};  ///< Linear.
  bool unlit = false;
  double metallic = 0;
  double roughness = 0.5;
};

enum class Visibility : std::uint8_t { Everywhere, Direct, Mirrors, Nowhere };

struct MeshDesc {
  Handle geometry = 0;
  Visibility visibility = Visibility::Everywhere;
  Material material;
  Placement placement;
};

enum class Shading : std::uint8_t { Unlit, Smooth, Flat };

inline Shading shadingOf(const Geometry& geometry, bool unlit) {
  if (unlit) return Shading::Unlit;
  return geometry.normals.empty() ? Shading::Flat : Shading::Smooth;
}

class Part;

struct Mesh {
  static Result<Mesh> create(const MeshDesc& desc, const Geometry& geometry);

  [[nodiscard]] bool showsIn(bool reflection) const {
    return !replaced && (desc.visibility == Visibility::Everywhere ||
                         desc.visibility == (reflection ? Visibility::Mirrors : Visibility::Direct));
  }

  /// It must not be placed by a matrix. It leaves `desc` alone, which would be one more trip to memory.
  void moveTo(const Vec3& position) {
    worldFromLocal[3] = Vec4(position, 1);
    bounds.centre = position + toCentre;
  }

  [[nodiscard]] MeshDesc described() const;

  Bounds bounds;  ///< In the world.
  Vec3 toCentre;  ///< From its origin to that of its bounds.
  Mat4 worldFromLocal;
  bool mirrored;  ///< By a negative scale, which turns its triangles clockwise.
  Shading shading;
  bool byMatrix = false;
  bool replaced = false;  ///< By a mirror that was made from it.
  Handle owner = 0;       ///< Its own handle, or its prop's.
  int node = -1;          ///< Within a prop.
  Part* part = nullptr;   ///< A prop's mesh is drawn by this, and its geometry's handle only tells parts apart.
  MeshDesc desc;          ///< Its position may be out of date.
};

}  // namespace mw
