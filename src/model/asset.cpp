#include "base/check.h"
#include "model/asset_check.h"
#include "model/asset_room.h"

namespace mw {
namespace {

Result<> checkTriangleCount(const Asset& asset) {
  double triangles = 0;
  for (const Primitive& primitive : asset.primitives) {
    const int counted = primitive.indexAccessor < 0 ? primitive.attributes[kPosition] : primitive.indexAccessor;
    if (counted < 0 || std::cmp_greater_equal(counted, asset.accessors.size())) continue;
    triangles += asset.accessors[counted].count / (primitive.topology > Topology::Triangles ? 1.0 : 3.0);
  }
  return Check().atMost("the number of triangles in a model", triangles, Asset::kMaxTriangles).result();
}

Result<> completeMaterial(const AssetCheck& check, ModelMaterial& material) {
  Check numbers;
  for (const Map& map : material.maps) {
    numbers.finite("", map.offset).finite("", map.rotationRadians).finite("", map.scale);
  }
  numbers.finite("", material.color).finite("", material.emissive);
  numbers.finite("", std::array{material.metallic, material.roughness, material.normalScale, material.occlusionStrength,
                                material.transmission, material.alphaCutoff});
  MW_TRY(check.that(numbers.result().has_value(), "has a number that is not finite"));
  material.color = glm::max(material.color, 0.0);
  material.emissive = glm::max(material.emissive, 0.0);
  for (double* share : {&material.color.a, &material.metallic, &material.roughness, &material.transmission}) {
    *share = std::clamp(*share, 0.0, 1.0);
  }
  return {};
}

Result<> completeSkin(const AssetCheck& check, Skin& skin) {
  MW_TRY(Check().atMost("the number of joints in a skin", skin.joints.size(), Asset::kMaxJoints).result());
  MW_TRY(check.that(!skin.joints.empty(), "has no joints"));
  for (const int joint : skin.joints) MW_TRY(check.index("node", joint, check.asset.nodes.size()));
  if (skin.inverseBindMatrices < 0) return {};
  return check.accessor("inverse bind matrices", skin.inverseBindMatrices, 16, skin.joints.size(), true);
}

Result<> completeLamp(const AssetCheck& check, Lamp& lamp) {
  const std::array numbers{lamp.intensity, lamp.range.value_or(1), lamp.innerRadians, lamp.outerRadians};
  MW_TRY(check.that(Check().finite("", lamp.color).finite("", numbers).result().has_value(),
                    "has a number that is not finite"));
  lamp.color = glm::max(lamp.color * lamp.intensity, 0.0);
  if (lamp.range <= 0) lamp.range.reset();
  return {};
}

Result<> countInstances(const AssetCheck& check, Node& node) {
  std::uint32_t count = 0;
  for (int i = 0; i < 3; ++i) {
    if (node.instances[i] < 0) continue;
    MW_TRY(check.accessor("instances", node.instances[i], i == 1 ? 4 : 3, count, true));
    if (count == 0) node.instanceCount = count = check.asset.accessors[node.instances[i]].count;
    if (count == 0) break;
  }
  return {};
}

Result<> completeNode(const AssetCheck& check, Node& node) {
  Asset& asset = check.asset;
  const NodePose& rest = node.rest;
  Check numbers;
  numbers.finite("", node.matrix.value_or(Mat4(1))).finite("", rest.translation).finite("", rest.rotation);
  numbers.finite("", rest.scale).finite("", std::span<const double>(rest.weights));
  MW_TRY(check.that(numbers.result().has_value(), "has a number that is not finite"));
  if (node.skin >= 0) MW_TRY(check.index("skin", node.skin, asset.skins.size()));
  if (node.lamp >= 0) MW_TRY(check.index("light", node.lamp, asset.lamps.size()));

  std::size_t targets = 0;
  for (const int index : node.primitives) {
    MW_TRY(check.index("primitive", index, asset.primitives.size()));
    const Primitive& primitive = asset.primitives[index];
    targets = std::max(targets, primitive.targets.size());
    if (node.skin < 0 || primitive.jointBoxes.empty()) continue;
    MW_TRY(check.index("joint", std::ssize(primitive.jointBoxes) - 1, asset.skins[node.skin].joints.size()));
  }
  node.rest.weights.resize(targets);

  for (const int child : node.children) {
    MW_TRY(check.index("node", child, asset.nodes.size()));
    const int former = std::exchange(asset.nodes[child].parent, static_cast<int>(&node - asset.nodes.data()));
    MW_TRY(AssetCheck(asset, "node", child).that(former < 0, "has two parents, or is in a cycle of nodes"));
  }
  return countInstances(check, node);
}

Result<> completeAnimation(const AssetCheck& check, Animation& animation) {
  const Asset& asset = check.asset;
  for (const Channel& channel : animation.channels) {
    MW_TRY(check.index("node", channel.node, asset.nodes.size()));
    MW_TRY(check.accessor("times", channel.times, 1, 1, true));
    const std::vector<float>& times = asset.accessors[channel.times].values;
    MW_TRY(check.that(std::ranges::is_sorted(times), "has times that run backward"));
    animation.duration = std::max<double>(animation.duration, times.back());

    const bool weighs = channel.path == AnimatedPath::Weights;
    const std::uint64_t count = std::uint64_t{times.size()} *
                                (channel.interpolation == Interpolation::CubicSpline ? 3 : 1) *
                                (weighs ? asset.nodes[channel.node].rest.weights.size() : 1);
    constexpr std::array kWidths{3, 4, 3, 1};
    MW_TRY(check.accessor("values", channel.values, kWidths[std::to_underlying(channel.path)],
                          std::min<std::uint64_t>(count, UINT32_MAX), true));
  }
  return {};
}

/// No node has two parents, so those that no root leads to are in a cycle, or below one.
Result<> orderNodes(Asset& asset) {
  std::vector<int>& order = asset.parentsFirst;
  for (int i = 0; i < std::ssize(asset.nodes); ++i) {
    if (asset.nodes[i].parent < 0) order.push_back(i);
  }
  for (std::size_t i = 0; i < order.size(); ++i) order.append_range(asset.nodes[order[i]].children);
  if (order.size() < asset.nodes.size()) {
    std::vector<char> reached(asset.nodes.size());
    for (const int node : order) reached[node] = 1;
    int node = static_cast<int>(std::ranges::find_if(reached, std::logical_not()) - reached.begin());
    while (std::exchange(reached[node], 1) == 0) node = asset.nodes[node].parent;
    return AssetCheck(asset, "node", node).that(false, "is in a cycle of nodes: it is its own ancestor");
  }

  std::vector<int> shown(asset.nodes.size());
  for (const int root : asset.roots) {
    MW_TRY(AssetCheck(asset, "scene", 0).index("node", root, asset.nodes.size()));
    shown[root] = 1;
  }
  double meshes = 0;
  for (const int index : order) {
    const Node& node = asset.nodes[index];
    if (node.parent >= 0) shown[index] |= shown[node.parent];
    if (shown[index] == 0) continue;
    asset.shown.push_back(index);
    meshes += 1.0 * node.instanceCount * node.primitives.size();
  }
  return Check().atMost("the number of meshes and instances in a model", meshes, Asset::kMaxMeshes).result();
}

template <class T>
Result<> completeEach(Asset& asset, std::vector<T>& all, std::string_view kind,
                      Result<> (*completeOne)(const AssetCheck&, T&)) {
  for (std::size_t i = 0; i < all.size(); ++i) MW_TRY(completeOne({asset, kind, i}, all[i]));
  return {};
}

}  // namespace

Result<> complete(Asset& asset) {
  MW_TRY(checkTriangleCount(asset));
  MW_TRY(checkRoomToComplete(asset));
  MW_TRY(completeEach(asset, asset.materials, "material", completeMaterial));
  MW_TRY(completeEach(asset, asset.primitives, "primitive", completePrimitive));
  MW_TRY(completeEach(asset, asset.skins, "skin", completeSkin));
  MW_TRY(completeEach(asset, asset.lamps, "light", completeLamp));
  MW_TRY(completeEach(asset, asset.nodes, "node", completeNode));
  MW_TRY(completeEach(asset, asset.animations, "animation", completeAnimation));
  for (Accessor& accessor : asset.accessors) accessor.bytes = {};
  MW_TRY(orderNodes(asset));
  return checkRoomToShow(asset);
}

}  // namespace mw
