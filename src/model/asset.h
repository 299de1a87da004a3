#pragma once

#include <array>
#include <optional>

#include "base/registry.h"
#include "math/bounds.h"
#include "model/accessor.h"
#include "scene/facings.h"

// The contents of a glTF file, as plain data. mirrorwarp.h documents the fields. An index below 0 stands for none.
namespace mw {

enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
enum class Mipmaps : std::uint8_t { Linear, Nearest, None };

struct Sampler {
  Wrap wrapS = Wrap::Repeat;
  Wrap wrapT = Wrap::Repeat;
  bool magnifyNearest = false;
  bool minifyNearest = false;
  Mipmaps mipmaps = Mipmaps::Linear;

  bool operator==(const Sampler&) const = default;
};

struct Map {
  Handle texture = 0;
  Sampler sampler;
  int uvSet = 0;
  Vec2 offset{0};
  double rotationRadians = 0;
  Vec2 scale{1};
};

/// In the order of the samplers in shaders/model.frag.glsl.
enum MapSlot : std::uint8_t {
  kColorMap,
  kMetallicRoughnessMap,
  kNormalMap,
  kOcclusionMap,
  kEmissiveMap,
  kTransmissionMap,
  kMapSlots
};
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

struct ModelMaterial {
  std::vector<char> name;
  Vec4 color{1};
  double metallic = 1;
  double roughness = 1;
  Vec3 emissive{0};
  double normalScale = 1;
  double occlusionStrength = 1;
  double transmission = 0;
  AlphaMode alphaMode = AlphaMode::Opaque;
  double alphaCutoff = 0.5;
  bool doubleSided = false;
  bool unlit = false;
  std::array<Map, kMapSlots> maps{};
};

/// With the values that GL and glTF give them.
enum class Topology : std::uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };
enum Attribute : std::uint8_t {
  kPosition,
  kNormal,
  kTangent,
  kUv0,
  kUv1,
  kColor,
  kJoints0,
  kWeights0,
  kJoints1,
  kWeights1,
  kAttributes
};

struct MorphTarget {
  std::array<int, 3> steps{-1, -1, -1};  ///< Of the first three attributes.
  double reach = 0;                      ///< The longest step of a position.
};

struct Primitive {
  [[nodiscard]] bool has(Attribute attribute) const { return attributes[attribute] >= 0; }

  Topology topology = Topology::Triangles;
  int material = -1;
  int indexAccessor = -1;
  std::array<int, kAttributes> attributes{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1};
  std::vector<MorphTarget> targets;

  // Worked out by `complete`, which also turns strips and fans into triangles.
  std::vector<std::uint32_t> indices;
  Bounds bounds;
  Facings facings;
  std::vector<Box> jointBoxes;  ///< Around the vertices that each joint moves.
};

/// A node's own transform and morph weights: what an animation changes.
struct NodePose {
  Vec3 translation{0};
  Vec4 rotation{0, 0, 0, 1};
  Vec3 scale{1};
  std::vector<double> weights;
};

struct Node {
  std::vector<char> name;
  std::vector<int> children;
  std::vector<int> primitives;
  std::optional<Mat4> matrix;
  NodePose rest;
  int skin = -1;
  int lamp = -1;
  std::array<int, 3> instances{-1, -1, -1};  ///< Accessors of translations, rotations and scales.

  // Worked out by `complete`.
  int parent = -1;
  std::uint32_t instanceCount = 1;
};

struct Skin {
  std::vector<int> joints;
  int inverseBindMatrices = -1;
};

enum class AnimatedPath : std::uint8_t { Translation, Rotation, Scale, Weights };
enum class Interpolation : std::uint8_t { Linear, Step, CubicSpline };

struct Channel {
  int node = -1;
  AnimatedPath path = AnimatedPath::Translation;
  Interpolation interpolation = Interpolation::Linear;
  int times = -1;
  int values = -1;
};

struct Animation {
  std::vector<Channel> channels;
  double duration = 0;  ///< Worked out by `complete`.
};

enum class LampType : std::uint8_t { Directional, Point, Spot };

struct Lamp {
  LampType type = LampType::Point;
  Vec3 color{1};
  double intensity = 1;
  std::optional<double> range;
  double innerRadians = 0;
  double outerRadians = 0;
};

struct Asset {
  static constexpr int kMaxTriangles = 20'000'000;
  static constexpr int kMaxMeshes = 500'000;
  static constexpr int kMaxJoints = 2048;
  static constexpr int kMorphTextureSide = 4096;

  [[nodiscard]] const Accessor& accessorOf(const Primitive& primitive, Attribute attribute) const {
    return accessors[primitive.attributes[attribute]];
  }
  /// How many of a vertex's attributes its morph targets move.
  [[nodiscard]] static int stepsPerVertex(const Primitive& primitive);

  std::vector<Accessor> accessors;
  std::vector<ModelMaterial> materials;
  std::vector<Primitive> primitives;
  std::vector<Node> nodes;
  std::vector<int> roots;
  std::vector<Skin> skins;
  std::vector<Animation> animations;
  std::vector<Lamp> lamps;

  // Worked out by `complete`.
  std::vector<int> parentsFirst;  ///< All nodes.
  std::vector<int> shown;         ///< The roots and all below them.
};

/// Checks every index, count and number, decodes the accessors, and works out the rest. It also fails if there is no
/// room for a model of it.
Result<> complete(Asset& asset);

}  // namespace mw
