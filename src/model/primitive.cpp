#include <ranges>

#include "base/check.h"
#include "model/asset_check.h"

namespace mw {
namespace {

constexpr std::array kRoles{"positions", "normals", "tangents", "UVs",    "UVs",
                            "colours",   "joints",  "weights",  "joints", "weights"};
constexpr std::array kWidths{3, 3, 4, 2, 2, 4, 4, 4, 4, 4};

std::vector<std::uint32_t> trianglesOf(std::span<const std::uint32_t> run, bool isFan) {
  std::vector<std::uint32_t> triangles;
  for (std::size_t i = 2; i < run.size(); ++i) {
    const std::size_t odd = isFan ? 0 : i % 2;
    for (const std::size_t corner : {isFan ? 0 : i - 2, i - 1 + odd, i - odd}) triangles.push_back(run[corner]);
  }
  return triangles;
}

Result<> readIndices(const AssetCheck& check, Primitive& primitive, std::uint32_t vertexCount) {
  std::vector<std::uint32_t>& indices = primitive.indices;
  if (primitive.indexAccessor < 0) {
    indices.assign_range(std::views::iota(0U, vertexCount));
  } else {
    MW_TRY(check.index("accessor", primitive.indexAccessor, check.asset.accessors.size()));
    indices = check.asset.accessors[primitive.indexAccessor].asIndices();
    if (!indices.empty()) MW_TRY(check.index("vertex", std::ranges::max(indices), vertexCount));
  }
  if (primitive.topology > Topology::Triangles) {
    indices = trianglesOf(indices, primitive.topology == Topology::TriangleFan);
    primitive.topology = Topology::Triangles;
  }
  if (primitive.topology == Topology::Triangles) indices.resize(indices.size() / 3 * 3);
  return {};
}

/// Primitives may share one large array of vertices, so only those that it uses count.
Bounds boundsOf(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices) {
  if (indices.size() >= positions.size() || indices.empty()) return Bounds::around(positions);
  std::vector<glm::vec3> used;
  used.reserve(indices.size());
  for (const std::uint32_t index : indices) used.push_back(positions[index]);
  return Bounds::around(used);
}

Result<> measureJoints(const AssetCheck& check, Primitive& primitive, std::span<const glm::vec3> positions) {
  for (const Attribute set : {kJoints0, kJoints1}) {
    const auto weightSet = static_cast<Attribute>(set + 1);
    MW_TRY(check.that(primitive.has(set) == primitive.has(weightSet), "has joints without weights, or the reverse"));
    if (!primitive.has(set)) return {};
    const auto& joints = check.asset.accessorOf(primitive, set).values;
    const auto& weights = check.asset.accessorOf(primitive, weightSet).values;
    for (std::size_t i = 0; i < 4 * positions.size(); ++i) {
      if (weights[i] == 0) continue;
      const auto joint = static_cast<std::int64_t>(joints[i]);
      MW_TRY(check.index("joint", joint, Asset::kMaxJoints));
      if (std::cmp_greater_equal(joint, primitive.jointBoxes.size())) primitive.jointBoxes.resize(joint + 1);
      primitive.jointBoxes[joint].include(positions[i / 4]);
    }
  }
  return {};
}

Result<> measureTargets(const AssetCheck& check, Primitive& primitive, std::uint32_t vertexCount) {
  const double steps = 1.0 * vertexCount * primitive.targets.size() * Asset::stepsPerVertex(primitive);
  MW_TRY(Check()
             .atMost("a primitive's morph targets times its vertices and their moved attributes", steps,
                     Asset::kMorphTextureSide * Asset::kMorphTextureSide)
             .result());
  for (MorphTarget& target : primitive.targets) {
    for (const int accessor : target.steps) {
      if (accessor >= 0) MW_TRY(check.accessor("morph targets", accessor, 3, vertexCount, false));
    }
    if (target.steps[kPosition] < 0) continue;
    for (const glm::vec3& step : check.asset.accessors[target.steps[kPosition]].vectors()) {
      target.reach = std::max<double>(target.reach, glm::length(step));
    }
  }
  return {};
}

}  // namespace

int Asset::stepsPerVertex(const Primitive& primitive) {
  int count = 1;
  for (const MorphTarget& target : primitive.targets) {
    for (int i = count; i < 3; ++i) count = target.steps[i] >= 0 ? i + 1 : count;
  }
  return count;
}

Result<> completePrimitive(const AssetCheck& check, Primitive& primitive) {
  MW_TRY(check.index("material", primitive.material, check.asset.materials.size()));
  // Exporters do write NaN for the normals and tangents of collapsed faces, and other programs show those files.
  std::uint32_t vertexCount = 1;
  for (int i = 0; i < kAttributes; ++i) {
    if (i != kPosition && primitive.attributes[i] < 0) continue;
    MW_TRY(check.accessor(kRoles[i], primitive.attributes[i], kWidths[i], vertexCount, i == kPosition, i == kColor));
    vertexCount = check.asset.accessorOf(primitive, kPosition).count;
  }
  const auto positions = check.asset.accessorOf(primitive, kPosition).vectors();
  MW_TRY(readIndices(check, primitive, vertexCount));
  primitive.bounds = boundsOf(positions, primitive.indices);
  const ModelMaterial& material = check.asset.materials[primitive.material];
  // The order of blended triangles shows. The work grows with the vertices too, which primitives may share.
  const bool ordered = material.alphaMode == AlphaMode::Blend || material.transmission > 0;
  const bool deforms = primitive.has(kJoints0) || !primitive.targets.empty();
  if (primitive.topology == Topology::Triangles && !material.doubleSided && !ordered && !deforms &&
      vertexCount <= primitive.indices.size())
    primitive.facings = Facings::sort(positions, primitive.indices, primitive.bounds.centre);
  MW_TRY(measureJoints(check, primitive, positions));
  return measureTargets(check, primitive, vertexCount);
}

}  // namespace mw
