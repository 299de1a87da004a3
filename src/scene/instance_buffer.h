#pragma once

#include "gl/program.h"
#include "gl/stream_buffer.h"
#include "scene/plan.h"

namespace mw {

/// The place and material of each of a plan's instances, as shaders/instance.glsl reads them.
class InstanceBuffer {
 public:
  /// Merged copies cannot take attributes, and read a texture instead.
  Result<> fill(const Plan& plan, std::size_t expectedCount, bool alsoAsTexture, int maxTextureSize);

  /// Points the attributes of the bound vertex array. WebGL2 has no base instance, so they move instead.
  void pointAt(std::uint32_t first) const;
  void bindTexture(const gl::Program& program) const;

 private:
  struct Attributes {
    glm::mat3x4 rows;  // of the matrix from local space to the plan's origin
    glm::vec4 colorAndDepthPush;
    glm::vec4 metallicRoughnessHandedness;
  };

  List<Attributes> instances_;
  gl::StreamBuffer buffer_;
  gl::Texture texture_;
  int lines_ = 0;
};

}  // namespace mw
