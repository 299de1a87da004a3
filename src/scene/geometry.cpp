#include "scene/geometry.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/check.h"
#include "base/room.h"

namespace mw {
namespace {

Result<std::vector<glm::vec3>> vectorsOf(std::string_view name, std::span<const float> values) {
  const auto bad = std::ranges::find_if_not(values, [](float value) { return std::abs(value) <= kLargestNumber; });
  if (bad != values.end())
    MW_TRY(Check().finite(Text() << name << "[" << bad - values.begin() << "]", double{*bad}).result());

  std::vector<glm::vec3> vectors(values.size() / 3);
  for (std::size_t i = 0; i < vectors.size(); ++i) vectors[i] = {values[3 * i], values[3 * i + 1], values[3 * i + 2]};
  return vectors;
}

}  // namespace

Result<Geometry> Geometry::create(std::span<const float> positions, std::span<const float> normals,
                                  std::span<const std::uint32_t> indices) {
  const std::size_t vertexCount = positions.size() / 3;
  MW_TRY(Check()
             .atMost("the number of vertices in positions", vertexCount, kMaxVertices)
             .atMost("the number of indices", indices.size(), kMaxIndices)
             .that(!positions.empty() && positions.size() % 3 == 0, "positions must hold three numbers for each vertex")
             .that(normals.empty() || normals.size() == positions.size(), "normals must be as long as positions")
             .that(indices.size() % 3 == 0, "indices must hold three numbers for each triangle")
             .that(!indices.empty() || vertexCount % 3 == 0,
                   "positions must hold whole triangles when there are no indices")
             .result());
  const auto bad = std::ranges::find_if(indices, [&](std::uint32_t index) { return index >= vertexCount; });
  if (bad != indices.end()) {
    return invalid(Text() << "indices[" << bad - indices.begin() << "] is " << *bad << ", but there are only "
                          << vertexCount << " vertices");
  }
  MW_TRY(checkRoom(4ULL * (positions.size() + normals.size() + std::max(indices.size(), vertexCount))));
  auto ownPositions = vectorsOf("positions", positions);
  MW_TRY(ownPositions);
  auto ownNormals = vectorsOf("normals", normals);
  MW_TRY(ownNormals);

  Geometry geometry{std::move(*ownPositions), std::move(*ownNormals), {indices.begin(), indices.end()}, {}, {}};
  geometry.bounds = Bounds::around(geometry.positions);
  if (indices.empty()) {
    geometry.indices.assign_range(std::views::iota(0U, static_cast<std::uint32_t>(vertexCount)));
  }
  geometry.facings = Facings::sort(geometry.positions, geometry.indices, geometry.bounds.centre);
  return geometry;
}

}  // namespace mw
