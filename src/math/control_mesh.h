#pragma once

#include <optional>
#include <vector>

#include "base/result.h"
#include "math/types.h"

namespace mw {

/// Bends the unit square smoothly: a Catmull-Rom surface through a grid of points, which go in rows from the top.
struct ControlMesh {
  static constexpr int kMostPoints = 17;  ///< Along one side.

  /// Of this many points each way, following `shape` if there is one, and else flat.
  static Result<ControlMesh> create(glm::ivec2 count, const std::optional<ControlMesh>& shape);

  [[nodiscard]] Vec2 bend(const Vec2& uv) const;
  /// None where the mesh folds so that no place is found.
  [[nodiscard]] std::optional<Vec2> unbend(const Vec2& bent) const;

  bool operator==(const ControlMesh&) const = default;

  glm::ivec2 count{2};
  std::vector<Vec2> points;
};

Result<> validate(const ControlMesh& mesh);

}  // namespace mw
