#include "model/asset_room.h"

#include "base/room.h"
#include "model/look.h"
#include "scene/mesh.h"

namespace mw {
namespace {

/// A vector that doubles ends up to twice too large, and has left as much again behind it.
constexpr double kGrowth = 4;
/// The allocator's own share of a block, and the small members of what it holds.
constexpr double kBlockBytes = 64;
/// For whatever does not grow with the asset.
constexpr double kSpareBytes = 1 << 16;

Result<> checkRoomFor(double bytes) { return checkRoom(static_cast<std::uint64_t>(bytes + kSpareBytes)); }

double numbersIn(const Asset& asset, int accessor) {
  if (accessor < 0 || accessor >= std::ssize(asset.accessors)) return 0;
  return 1.0 * asset.accessors[accessor].count * asset.accessors[accessor].width;
}

}  // namespace

Result<> checkRoomToComplete(const Asset& asset) {
  double bytes = 0;
  for (const Accessor& accessor : asset.accessors) bytes += 1.0 * accessor.count * accessor.width * sizeof(float);
  bytes += kBlockBytes * asset.accessors.size();

  std::size_t joints = 0;
  for (const Skin& skin : asset.skins) joints = std::max(joints, skin.joints.size());
  double copiedVertices = 0;

  for (const Primitive& primitive : asset.primitives) {
    const double vertices = numbersIn(asset, primitive.attributes[kPosition]) / 3;
    double indices = primitive.indexAccessor < 0 ? vertices : numbersIn(asset, primitive.indexAccessor);
    // Its bounds are taken from a copy of its vertices, if it may leave some out. A last part of a triangle is dropped.
    if (indices < vertices + 3) copiedVertices = std::max(copiedVertices, std::min(3 * indices, vertices));

    if (primitive.topology > Topology::Triangles) indices *= 1 + 3 * kGrowth;
    bytes += indices * sizeof(std::uint32_t) + kBlockBytes;
    if (primitive.has(kJoints0)) bytes += kGrowth * joints * sizeof(Box);
  }

  for (const Node& node : asset.nodes) {
    std::size_t targets = 0;
    for (const int index : node.primitives) {
      if (index >= 0 && index < std::ssize(asset.primitives))
        targets = std::max(targets, asset.primitives[index].targets.size());
    }
    bytes += 1.0 * targets * sizeof(double) + kBlockBytes;
  }
  return checkRoomFor(bytes + copiedVertices * sizeof(glm::vec3));
}

Result<> checkRoomToShow(const Asset& asset) {
  double bytes = kGrowth * asset.materials.size() * sizeof(Look::Maps);
  for (const Node& node : asset.nodes) {
    bytes += sizeof(NodePose) + sizeof(Mat4) + 1.0 * node.rest.weights.size() * sizeof(double) + kBlockBytes;
  }
  for (const Skin& skin : asset.skins) bytes += kGrowth * skin.joints.size() * sizeof(glm::mat3x4) + kBlockBytes;

  // Meshes are so large that their vector's growth is followed step by step.
  double meshes = 0;
  double capacity = 0;
  for (const int index : asset.shown) {
    const Node& node = asset.nodes[index];
    for (std::size_t i = 0; i < node.primitives.size(); ++i) {
      bytes += sizeof(Look) + 2 * kBlockBytes;
      meshes += node.instanceCount;
      if (meshes <= capacity) continue;
      capacity = std::max(2 * capacity, meshes);
      bytes += capacity * sizeof(Mesh);
    }
  }
  return checkRoomFor(bytes);
}

}  // namespace mw
