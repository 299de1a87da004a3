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
  Placement placement;
  Material material;
  Visibility visibility = Visibility::Everywhere;
};

enum class Shading : std::uint8_t { Unlit, Smooth, Flat };

class Part;

struct Mesh {
  static Result<Mesh> create(const MeshDesc& desc, const Geometry& geometry);

  [[nodiscard]] bool showsIn(bool reflection) const {
    return !replaced && (desc.visibility == Visibility::Everywhere ||
                         desc.visibility == (reflection ? Visibility::Mirrors : Visibility::Direct));
  }

  Bounds bounds;  ///< In the world.
  Mat4 worldFromLocal;
  bool mirrored;  ///< By a negative scale, which turns its triangles clockwise.
  Shading shading;
  bool replaced = false;  ///< By a mirror that was made from it.
  Handle owner = 0;       ///< Its own handle, or its prop's.
  int node = -1;          ///< Within a prop.
  Part* part = nullptr;   ///< A prop's mesh is drawn by this, and its geometry's handle only tells parts apart.
  MeshDesc desc;
};

}  // namespace mw
