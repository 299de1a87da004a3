#include "model/model.h"

#include "model/flat_face.h"
#include "scene/framing.h"
#include "testing/support.h"

namespace mw {
namespace {

using namespace testing;

/// A triangle in one node, and the numbers that its accessors point to.
class Draft {
 public:
  Draft() {
    asset.materials.emplace_back();
    asset.primitives.push_back({.material = 0});
    asset.primitives[0].attributes[kPosition] = add(3, {0, 0, 0, 1, 0, 0, 0, 1, 0});
    asset.nodes.push_back({.name = {'a'}, .primitives = {0}});
    asset.roots = {0};
  }

  int add(int width, std::vector<float> values) {
    const std::span kept(numbers_.emplace_back(std::move(values)));
    asset.accessors.push_back({.count = kept.size() / width, .width = width, .bytes = std::as_bytes(kept)});
    return static_cast<int>(asset.accessors.size()) - 1;
  }

  Asset asset;

 private:
  std::vector<std::vector<float>> numbers_;
};

TEST_CASE("a rotation turns at a steady rate, the short way round") {
  Draft draft;
  const float half = std::sqrt(0.5F);
  const Channel channel{.node = 0,
                        .path = AnimatedPath::Rotation,
                        .times = draft.add(1, {1, 3}),
                        .values = draft.add(4, {0, 0, 0, 1, 0, 0, -half, -half})};
  draft.asset.animations.push_back({.channels = {channel}});
  REQUIRE(complete(draft.asset));
  Rig rig(draft.asset);
  for (const auto [seconds, degrees] : {std::pair(0.0, 0.0), {1.5, 22.5}, {3.0, 90.0}, {9.0, 90.0}}) {
    rig.pose(std::array{0}, seconds, false);
    CHECK(glm::distance(Vec2(rig.modelFromNode(0)[0]), unitVector(degrees)) < 1e-6);
  }
}

TEST_CASE("a chain of 100,000 nodes needs no stack, and closing it is a cycle") {
  Draft draft;
  for (int i = 1; i < 100'000; ++i) {
    draft.asset.nodes.back().children = {i};
    draft.asset.nodes.push_back({.rest = {.translation = {1, 0, 0}}});
  }
  Asset closed = draft.asset;
  REQUIRE(complete(draft.asset));
  CHECK(Rig(draft.asset).modelFromNode(99'999)[3].x == 99'999);
  closed.nodes.back().children = {0};
  CHECK(complete(closed).error().message().contains("cycle"));
}

TEST_CASE("the bounds of a skinned and morphed primitive hold every vertex") {
  Random random(7);
  for (int round = 0; round < 50; ++round) {
    Draft draft;
    const auto numbers = [&](int width, double low, double high) {
      std::vector<float> values(std::size_t{3} * width);
      for (float& value : values) value = static_cast<float>(random.between(low, high));
      return draft.add(width, values);
    };
    Asset& asset = draft.asset;
    asset.primitives[0].attributes[kJoints0] = draft.add(4, {0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1});
    asset.primitives[0].attributes[kWeights0] = numbers(4, 0, 1);
    asset.primitives[0].targets.push_back({.steps = {numbers(3, -1, 1), -1, -1}});
    asset.nodes[0].rest.weights = {random.between(-2, 2)};
    asset.nodes[0].skin = round % 2 - 1;
    for (int i = 0; i < 2; ++i) {
      asset.nodes.push_back({.rest = {.translation = random.vec3(5), .rotation = {random.vec3(1), 0.3}}});
    }
    asset.skins.push_back({.joints = {1, 2}});
    REQUIRE(complete(asset));

    const Rig rig(asset);
    const Bounds bounds = rig.boundsOf(0, asset.primitives[0]);
    std::vector<glm::vec3> positions;
    rig.deform(0, asset.primitives[0], positions);
    for (const Vec3 position : positions) {
      const Plane plane = planeThrough(position, glm::normalize(random.vec3(1)));
      CHECK(bounds.distancesFrom(plane).high > -1e-5);
    }
  }
}

TEST_CASE("any index in an asset may be wrong: it is refused, or else the model can be posed and measured") {
  Random random(8);
  int refused = 0;
  for (int round = 0; round < 600; ++round) {
    Draft draft;
    Asset& asset = draft.asset;
    Primitive& primitive = asset.primitives[0];
    primitive.attributes[kJoints0] = draft.add(4, std::vector<float>(12, 1));
    primitive.attributes[kWeights0] = primitive.attributes[kJoints0];
    primitive.targets.push_back({.steps = {0, -1, -1}});
    asset.nodes.push_back({.children = {0}});
    asset.nodes[0].skin = 0;
    asset.skins.push_back({.joints = {0, 1}});
    asset.animations.push_back({.channels = {{.node = 0, .times = draft.add(1, {0, 1, 2}), .values = 0}}});
    Channel& channel = asset.animations[0].channels[0];
    Node& node = asset.nodes[0];
    const std::array indices{&primitive.material,
                             &primitive.indexAccessor,
                             primitive.attributes.data(),
                             &primitive.attributes[kJoints0],
                             &primitive.attributes[kWeights0],
                             &primitive.attributes[kJoints1],
                             primitive.targets[0].steps.data(),
                             &node.skin,
                             &node.lamp,
                             node.primitives.data(),
                             node.instances.data(),
                             &node.instances[1],
                             asset.nodes[1].children.data(),
                             asset.roots.data(),
                             asset.skins[0].joints.data(),
                             &asset.skins[0].inverseBindMatrices,
                             &channel.node,
                             &channel.times,
                             &channel.values};
    *indices[round % indices.size()] = random.below(6) - 2;
    channel.interpolation = round % 5 == 0 ? Interpolation::CubicSpline : Interpolation::Linear;

    Scene scene;
    const auto handle = Model::add(scene, asset, {.time = 0.5});
    refused += static_cast<int>(!handle);
    if (!handle) continue;
    CHECK(must(Model::find(scene, *handle))->choose(std::array{0}));
    CHECK(glm::length(must(boxAround(scene, *handle)).size()) < 100);
  }
  CHECK(refused > 200);
  CHECK(refused < 550);
}

TEST_CASE("a flat face is fitted in any plane, and faces the way that it winds") {
  Random random(9);
  for (int round = 0; round < 50; ++round) {
    const Mat4 placed = must(worldFromLocal({.position = random.vec3(9), .rotation = random.vec3(180)}));
    std::vector<glm::vec3> positions;
    for (const Vec2 corner : {Vec2(0, 0), Vec2(2, 0), Vec2(2, 1), Vec2(0, 1)})
      positions.emplace_back(placed * Vec4(corner, 0, 1));
    const std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    const FlatFace face = must(FlatFace::fit({positions, indices}, Mat4(1), "a"));
    CHECK(glm::distance(face.meshFromOutline[2], placed[2]) < 1e-5);
    CHECK(glm::distance(Vec3(face.meshFromOutline * Vec4(face.outline.triangles[2], 0, 1)), Vec3(positions[2])) < 1e-5);
  }
}

}  // namespace
}  // namespace mw
