#include "model/rig.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "base/check.h"
#include "model/animation.h"

namespace mw {

Mat4 matrixOf(const Vec3& translation, const Vec4& rotation, const Vec3& scale) {
  Mat4 matrix = glm::mat4_cast(glm::normalize(glm::dquat::wxyz(rotation.w, rotation.x, rotation.y, rotation.z)));
  for (int i = 0; i < 3; ++i) matrix[i] *= scale[i];
  matrix[3] = {translation, 1};
  return matrix;
}

Rig::Rig(const Asset& asset)
    : asset_(asset), poses_(asset.nodes.size()), modelFromNodes_(asset.nodes.size()), joints_(asset.skins.size()) {
  pose({}, 0, false);
}

void Rig::pose(std::span<const int> animations, double seconds, bool loop) {
  ++revision_;
  for (std::size_t i = 0; i < poses_.size(); ++i) poses_[i] = asset_.nodes[i].rest;
  for (const int index : animations) {
    const Animation& animation = asset_.animations[index];
    // The end of a round shows its last key, so that seeking to the duration does.
    const bool wraps = loop && animation.duration > 0 && (seconds > animation.duration || seconds < 0);
    applyAnimation(asset_, animation, wraps ? glm::mod(seconds, animation.duration) : seconds, poses_);
  }

  for (const int index : asset_.parentsFirst) {
    const Node& node = asset_.nodes[index];
    const NodePose& own = poses_[index];
    Mat4 matrix = node.matrix ? *node.matrix : matrixOf(own.translation, own.rotation, own.scale);
    setRow(matrix, 3, {0, 0, 0, 1});
    if (node.parent >= 0) matrix = modelFromNodes_[node.parent] * matrix;
    // Scales that multiply beyond all reason leave nothing to draw.
    modelFromNodes_[index] = Check().finite("", matrix).result() ? matrix : matrixOf(Vec3(0), {0, 0, 0, 1}, Vec3(0));
  }

  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const Skin& skin = asset_.skins[i];
    joints_[i].clear();
    for (const int joint : skin.joints) {
      Mat4 matrix = modelFromNodes_[joint];
      if (skin.inverseBindMatrices >= 0) {
        matrix *= Mat4(glm::make_mat4(asset_.accessors[skin.inverseBindMatrices].at(joints_[i].size()).data()));
      }
      joints_[i].emplace_back(glm::transpose(matrix));
    }
  }
}

Bounds Rig::boundsOf(int node, const Primitive& primitive) const {
  double reach = 0;
  for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
    reach += std::abs(poses_[node].weights[i]) * primitive.targets[i].reach;
  }
  if (!isSkinned(node, primitive)) {
    const Bounds& rest = primitive.bounds;
    return {rest.centre, rest.radius + reach, rest.halfAxes + Mat3(reach)};
  }

  // A vertex ends up between the places to which its joints would take it.
  const auto joints = jointsOf(asset_.nodes[node].skin);
  Box all;
  for (std::size_t i = 0; i < primitive.jointBoxes.size(); ++i) {
    const Box& box = primitive.jointBoxes[i];
    if (box.isEmpty()) continue;
    const glm::dmat3x4 rows(joints[i]);
    const Vec3 centre = Vec4(box.centre(), 1) * rows;
    const Vec4 half(0.5 * box.size() + reach, 0);
    const Vec3 turned(glm::dot(glm::abs(rows[0]), half), glm::dot(glm::abs(rows[1]), half),
                      glm::dot(glm::abs(rows[2]), half));
    all.include(centre - turned);
    all.include(centre + turned);
  }
  return all.bounds();
}

void Rig::deform(int node, const Primitive& primitive, std::vector<glm::vec3>& positions) const {
  positions.assign_range(asset_.accessorOf(primitive, kPosition).vectors());
  for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
    const auto weight = static_cast<float>(poses_[node].weights[i]);
    if (weight == 0 || primitive.targets[i].steps[kPosition] < 0) continue;
    const auto steps = asset_.accessors[primitive.targets[i].steps[kPosition]].vectors();
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) positions[vertex] += weight * steps[vertex];
  }
  if (!isSkinned(node, primitive)) return;

  const auto joints = jointsOf(asset_.nodes[node].skin);
  for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
    glm::vec4 sum(0);
    for (int i = 0; i < (primitive.has(kJoints1) ? 8 : 4); ++i) {
      const float weight = asset_.accessorOf(primitive, i < 4 ? kWeights0 : kWeights1).at(vertex)[i % 4];
      const float joint = asset_.accessorOf(primitive, i < 4 ? kJoints0 : kJoints1).at(vertex)[i % 4];
      if (weight != 0) sum += weight * glm::vec4(glm::vec4(positions[vertex], 1) * joints[static_cast<int>(joint)], 1);
    }
    if (sum.w > 0) positions[vertex] = glm::vec3(sum) / sum.w;
  }
}

}  // namespace mw
