#pragma once

#include "model/asset.h"

namespace mw {

/// Scale, then a quaternion of any length, then translation.
Mat4 matrixOf(const Vec3& translation, const Vec4& rotation, const Vec3& scale);

/// Where an asset's nodes, joints and vertices are at one moment.
class Rig {
 public:
  /// At rest. The asset must be complete, and outlive the rig.
  explicit Rig(const Asset& asset);

  /// Each animation stands at this time, or with `loop` at what is left of it after whole rounds.
  void pose(std::span<const int> animations, double seconds, bool loop);

  [[nodiscard]] const Mat4& modelFromNode(int node) const { return modelFromNodes_[node]; }
  [[nodiscard]] std::span<const double> weightsOf(int node) const { return poses_[node].weights; }
  /// The rows of each joint's matrix from the mesh to the model.
  [[nodiscard]] std::span<const glm::mat3x4> jointsOf(int skin) const { return joints_[skin]; }
  /// It changes with each pose.
  [[nodiscard]] std::uint32_t revision() const { return revision_; }

  [[nodiscard]] bool isSkinned(int node, const Primitive& primitive) const {
    return asset_.nodes[node].skin >= 0 && !primitive.jointBoxes.empty();
  }
  /// These two are in the model's space for a skinned primitive, and else in the node's.
  [[nodiscard]] Bounds boundsOf(int node, const Primitive& primitive) const;
  /// As shaders/model.vert.glsl moves them, for picking and measuring.
  void deform(int node, const Primitive& primitive, std::vector<glm::vec3>& positions) const;

 private:
  const Asset& asset_;
  std::vector<NodePose> poses_;
  std::vector<Mat4> modelFromNodes_;
  std::vector<std::vector<glm::mat3x4>> joints_;
  std::uint32_t revision_ = 0;
};

}  // namespace mw
