#pragma once

#include "scene/geometry.h"
#include "scene/mirror_outline.h"

namespace mw {

/// A flat mesh as the outline of a mirror.
struct FlatFace {
  static constexpr int kMaxTriangles = 20'000;
  /// Of its width. It leaves room for positions that were rounded to 11 bits.
  static constexpr double kMostUneven = 0.002;

  /// Fits the plane to the vertices. It faces the way that the largest triangle does. `name` is for the errors, which
  /// give lengths as they are under `worldFromMesh`.
  static Result<FlatFace> fit(const Triangles& triangles, const Mat4& worldFromMesh, std::string_view name);

  MirrorOutline outline;
  Mat4 meshFromOutline;
};

}  // namespace mw
