#include "model/model_buffers.h"

namespace mw {
namespace {

/// As in shaders/model.vert.glsl.
constexpr std::size_t kMostMorphs = 128;

gl::Texture numberTexture(GLenum format, glm::ivec2 size) {
  gl::Texture texture = gl::createTexture(format, size);
  gl::filterNearest();
  return texture;
}

gl::Texture morphStepsOf(const Asset& asset, const Primitive& primitive) {
  const std::size_t stride = Asset::stepsPerVertex(primitive);
  const std::size_t vertices = asset.accessorOf(primitive, kPosition).count;
  const int count = static_cast<int>(primitive.targets.size() * vertices * stride);
  const glm::ivec2 size(std::min(count, Asset::kMorphTextureSide), (count - 1) / Asset::kMorphTextureSide + 1);

  std::vector<glm::vec3> steps(static_cast<std::size_t>(size.x) * size.y);
  for (std::size_t target = 0; target < primitive.targets.size(); ++target) {
    for (std::size_t i = 0; i < stride; ++i) {
      if (primitive.targets[target].steps[i] < 0) continue;
      const auto given = asset.accessors[primitive.targets[target].steps[i]].vectors();
      for (std::size_t vertex = 0; vertex < vertices; ++vertex)
        steps[(target * vertices + vertex) * stride + i] = given[vertex];
    }
  }
  gl::Texture texture = numberTexture(GL_RGB32F, size);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGB, GL_FLOAT, steps.data());
  return texture;
}

}  // namespace

ModelBuffers::ModelBuffers(const Asset& asset, const Rig& rig)
    : asset_(asset), rig_(rig), accessors_(asset.accessors.size()) {
  for (const Primitive& primitive : asset.primitives) {
    const std::size_t vertices = asset.accessorOf(primitive, kPosition).count;
    shapes_.push_back(
        {.buffers = GeometryBuffers(primitive.indices, vertices, std::to_underlying(primitive.topology))});
    shapes_.back().buffers.facings = &primitive.facings;
    for (int i = 0; i < kAttributes; ++i) pointAt(static_cast<Attribute>(i), primitive.attributes[i]);
    if (!primitive.targets.empty()) shapes_.back().morphSteps = morphStepsOf(asset, primitive);
  }
  for (const Skin& skin : asset.skins) skins_.push_back({numberTexture(GL_RGBA32F, {3, skin.joints.size()})});
}

void ModelBuffers::pointAt(Attribute attribute, int accessor) {
  if (accessor < 0) return;
  const Accessor& data = asset_.accessors[accessor];
  std::optional<gl::Buffer>& buffer = accessors_[accessor];
  if (!buffer) gl::fillBuffer(GL_ARRAY_BUFFER, buffer.emplace(), std::as_bytes(std::span(data.values)));
  glBindBuffer(GL_ARRAY_BUFFER, buffer->id());
  const GLuint location = attribute < kTangent ? attribute : attribute - kTangent + GeometryBuffers::kAttributeCount;
  glEnableVertexAttribArray(location);
  gl::pointAttribute(location, data.width, GL_FLOAT, 0, 0);
}

void ModelBuffers::bind(const gl::Program& program, int node, int primitive) {
  bindMorphs(program, node, primitive);
  if (!rig_.isSkinned(node, asset_.primitives[primitive])) return;

  const int skin = asset_.nodes[node].skin;
  program.setTexture("jointRows", 6, skins_[skin].rows.id());
  if (std::exchange(skins_[skin].revision, rig_.revision()) == rig_.revision()) return;
  const auto joints = rig_.jointsOf(skin);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 3, static_cast<GLsizei>(joints.size()), GL_RGBA, GL_FLOAT, joints.data());
}

void ModelBuffers::bindMorphs(const gl::Program& program, int node, int primitive) {
  const auto& texture = shapes_[primitive].morphSteps;
  if (!texture) return;
  const Primitive& data = asset_.primitives[primitive];
  const auto weights = rig_.weightsOf(node);
  strongest_.clear();
  for (std::uint32_t i = 0; i < data.targets.size(); ++i) {
    if (weights[i] != 0) strongest_.push_back({-std::abs(weights[i]), 0, i});
  }
  sortRanked(strongest_);

  const int stride = Asset::stepsPerVertex(data);
  const std::size_t count = std::min(strongest_.size(), kMostMorphs);
  std::array<Vec4, kMostMorphs> morphs{};
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t target = strongest_[i].index;
    morphs[i] = {target * asset_.accessorOf(data, kPosition).count * stride, weights[target], 0, 0};
  }
  program.setTexture("morphSteps", 7, texture->id());
  program.setInteger("stepsPerVertex", stride);
  program.setInteger("morphCount", static_cast<int>(count));
  if (count > 0) program.set("morphs", std::span(morphs).first(count));
}

}  // namespace mw
