#pragma once

#include <memory>

#include "gl/objects.h"
#include "scene/scene.h"

namespace mw {

/// The GPU's copy of a geometry.
class GeometryBuffers {
 public:
  /// The locations in shaders/instance.glsl. From `kFirstPerInstance` on, the drawer points them.
  static constexpr GLuint kFirstPerInstance = 2;
  static constexpr GLuint kAttributeCount = 7;

  explicit GeometryBuffers(const Geometry& geometry) : GeometryBuffers(geometry.indices, geometry.positions.size()) {
    addVertices(geometry);
  }
  /// It is left bound, for the caller to add the attributes of vertices.
  GeometryBuffers(std::span<const std::uint32_t> indices, std::size_t vertexCount, GLenum mode = GL_TRIANGLES);

  void bind() const { glBindVertexArray(array_.id()); }
  /// Returns the number of triangles in one instance.
  [[nodiscard]] int draw(GLsizei instances) const {
    glDrawElementsInstanced(mode_, indexCount_, indexType_, nullptr, instances);
    return mode_ == GL_TRIANGLES ? indexCount_ / 3 : 0;
  }

 private:
  void addVertices(const Geometry& geometry);

  gl::VertexArray array_;
  std::vector<gl::Buffer> vertices_;
  gl::Buffer indices_;
  GLenum mode_;
  GLsizei indexCount_;
  GLenum indexType_ = GL_UNSIGNED_INT;
};

/// The buffers of all of a scene's geometries.
class GeometryCache {
 public:
  /// Uploads the scene's new geometries and frees those that are gone.
  void keepInStep(const Scene& scene);
  [[nodiscard]] const GeometryBuffers& operator[](Handle geometry) const {
    return *std::ranges::lower_bound(entries_, geometry, {}, &Entry::handle)->object;
  }

 private:
  using Entry = Registry<GeometryBuffers>::Entry;

  std::vector<Entry> entries_;
};

}  // namespace mw
