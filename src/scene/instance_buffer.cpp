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
  const std::size_t count = plan.instances.size();
  const int lines = static_cast<int>((count + kPerLine - 1) / kPerLine);
  instances_.resize(count);
  Attributes* next = instances_.begin();
  for (const auto& [mesh, depthPush, key] : plan.instances) {
    const Mat4& matrix = mesh->worldFromLocal;
    const Material& material = mesh->desc.material;
    for (int i = 0; i < 3; ++i)
      next->rows[i] = {matrix[0][i], matrix[1][i], matrix[2][i], matrix[3][i] - plan.origin[i]};
    next->colorAndDepthPush = {material.color.r, material.color.g, material.color.b, depthPush};
    next->metallicRoughnessHandedness = {material.metallic, material.roughness, mesh->mirrored ? -1 : 1, 0};
    ++next;
  }
  // With room for the rest of the texture's last line.
  expectedCount = std::max<std::size_t>(expectedCount, lines * kPerLine);
  buffer_.fill(std::as_bytes(std::span(instances_)), expectedCount * sizeof(Attributes));
  if (!alsoAsTexture) return {};

  MW_TRY(Check().atMost("the number of meshes in all views", count, kPerLine * maxTextureSize).result());
  if (const int needed = std::max(lines, static_cast<int>(expectedCount / kPerLine)); needed > lines_) {
    lines_ = std::min(needed + needed / 2, maxTextureSize);
    texture_ = gl::createTexture(GL_RGBA32F, {kVectors * kPerLine, lines_});
    gl::filterNearest();
  }
  if (lines == 0) return {};
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  buffer_.bind(GL_PIXEL_UNPACK_BUFFER);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kVectors * kPerLine, lines, GL_RGBA, GL_FLOAT, nullptr);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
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
