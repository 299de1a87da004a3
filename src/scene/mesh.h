#pragma once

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

struct MeshDesc {
  Handle geometry = 0;
  Placement placement;
  Material material;
};

enum class Shading : std::uint8_t { Unlit, Smooth, Flat };

struct Mesh {
  static Result<Mesh> create(const MeshDesc& desc, const Geometry& geometry);

  Bounds bounds;  ///< In the world.
  Mat4 worldFromLocal;
  bool mirrored;  ///< By a negative scale, which turns its triangles clockwise.
  Shading shading;
  MeshDesc desc;
};

}  // namespace mw
