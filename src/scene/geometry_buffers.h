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

  /// With more than one copy, each instance that is drawn stands for that many meshes.
  GeometryBuffers(const Geometry& geometry, int copies);
  /// It is left bound, for the caller to add the attributes of vertices.
  GeometryBuffers(std::span<const std::uint32_t> indices, std::size_t vertexCount, GLenum mode = GL_TRIANGLES);

  [[nodiscard]] int copies() const { return copies_; }
  [[nodiscard]] std::size_t verticesPerCopy() const { return vertexCount_ / copies_; }

  void bind() const { glBindVertexArray(array_.id()); }
  /// These return the number of triangles.
  [[nodiscard]] double draw(int meshes) const;
  [[nodiscard]] double drawPart(Range indices) const;
  /// In each instance. The meshes are shared out evenly, so that few copies are left over.
  [[nodiscard]] int copiesToDraw(int meshes) const { return (meshes - 1) / ((meshes - 1) / copies_ + 1) + 1; }

  const Facings* facings = nullptr;  ///< Of its indices. They belong to the geometry.

 private:
  gl::VertexArray array_;
  std::array<gl::Buffer, 2> vertices_;
  gl::Buffer indices_;
  GLenum mode_;
  GLsizei indexCount_;
  GLenum indexType_ = GL_UNSIGNED_INT;
  std::size_t vertexCount_;
  int copies_ = 1;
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
  struct Entry {
    Handle handle;
    std::unique_ptr<GeometryBuffers> object;
  };

  std::vector<Entry> entries_;
};

}  // namespace mw
