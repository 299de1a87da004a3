#pragma once

#include "scene/scene.h"

namespace mw {

/// Where a line of sight meets something.
struct Hit {
  Handle object = 0;  ///< A mesh, a prop or a mirror.
  int node = -1;      ///< Of a prop.
  bool isMirror = false;
  Vec3 point{0};
  Vec3 normal{0};       ///< Of the face, on the side that was met.
  double distance = 0;  ///< Along the whole line of sight, from the near plane.
};

/// The mirrors along a line of sight, and then whatever ends it, if anything does.
List<Hit> pick(const Scene& scene, Ray ray);

}  // namespace mw
