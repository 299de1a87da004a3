#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/result.h"
#include "math/bounds.h"
#include "scene/facings.h"

namespace mw {

struct Triangles {
  std::span<const glm::vec3> positions;
  std::span<const std::uint32_t> indices;
};

/// Counter-clockwise triangles. They stay on the CPU, so that the GPU's copy can be made again.
struct Geometry {
  static constexpr int kMaxVertices = 20'000'000;
  static constexpr int kMaxIndices = 60'000'000;

  /// Without normals, faces are flat. Without indices, each three vertices make a triangle.
  static Result<Geometry> create(std::span<const float> positions, std::span<const float> normals,
                                 std::span<const std::uint32_t> indices);

  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<std::uint32_t> indices;
  Bounds bounds;
  Facings facings;
};

}  // namespace mw
