#include "scene/instance_buffer.h"

#include "base/check.h"
#include "scene/geometry_buffers.h"

namespace mw {
namespace {

/// As in shaders/instance.glsl.
constexpr int kVectors = 5;
constexpr int kPerLine = 256;

}  // namespace

Result<> InstanceBuffer::fill(const Plan& plan, std::size_t expectedCount, bool alsoAsTexture, int maxTextureSize) {
  instances_.clear();
  for (const auto& [mesh, depthPush] : plan.instances) {
    Attributes attributes{};
    for (int i = 0; i < 3; ++i) attributes.rows[i] = row(mesh->worldFromLocal, i) - Vec4(0, 0, 0, plan.origin[i]);
    const Material& material = mesh->desc.material;
    attributes.colorAndDepthPush = {material.color, depthPush};
    attributes.metallicRoughnessHandedness = {material.metallic, material.roughness, mesh->mirrored ? -1 : 1, 0};
    instances_.push_back(attributes);
  }
  buffer_.fill(std::as_bytes(std::span(instances_)), expectedCount * sizeof(Attributes));
  if (!alsoAsTexture) return {};

  MW_TRY(Check().atMost("the number of meshes in all views", instances_.size(), kPerLine * maxTextureSize).result());
  while (instances_.size() % kPerLine != 0) instances_.push_back({});
  const int lines = static_cast<int>(instances_.size() / kPerLine);
  if (const int needed = std::max(lines, static_cast<int>(expectedCount / kPerLine)); needed > lines_) {
    lines_ = std::min(needed + needed / 2, maxTextureSize);
    texture_ = gl::createTexture(GL_RGBA32F, {kVectors * kPerLine, lines_});
    gl::filterNearest();
  }
  if (lines == 0) return {};
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kVectors * kPerLine, lines, GL_RGBA, GL_FLOAT, instances_.data());
  return {};
}

void InstanceBuffer::pointAt(std::uint32_t first) const {
  buffer_.bind();
  for (GLuint i = 0; i < kVectors; ++i) {
    gl::pointAttribute(GeometryBuffers::kFirstPerInstance + i, 4, GL_FLOAT, sizeof(Attributes),
                       first * sizeof(Attributes) + i * sizeof(glm::vec4));
  }
}

void InstanceBuffer::bindTexture(const gl::Program& program) const {
  program.setTexture("instances", 0, texture_.id());
}

}  // namespace mw
