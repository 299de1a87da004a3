#pragma once

#include <map>
#include <optional>

#include "gl/objects.h"
#include "scene/scene.h"

namespace mw {

/// The GPU's copy of a geometry.
class GeometryBuffers {
 public:
  /// The locations in shaders/mesh.vert.glsl. From `kFirstPerInstance` on, the drawer points them.
  static constexpr GLuint kFirstPerInstance = 2;
  static constexpr GLuint kAttributeCount = 7;

  explicit GeometryBuffers(const Geometry& geometry);

  void bind() const { glBindVertexArray(array_.id()); }
  void draw(GLsizei instances) const {
    glDrawElementsInstanced(GL_TRIANGLES, indexCount_, indexType_, nullptr, instances);
  }
  [[nodiscard]] int triangles() const { return indexCount_ / 3; }

 private:
  gl::VertexArray array_;
  gl::Buffer positions_;
  std::optional<gl::Buffer> normals_;
  gl::Buffer indices_;
  GLsizei indexCount_;
  GLenum indexType_ = GL_UNSIGNED_INT;
};

/// Uploads the scene's new geometries and frees those that are gone.
void keepInStep(std::map<Handle, GeometryBuffers>& buffers, const Scene& scene);

}  // namespace mw
