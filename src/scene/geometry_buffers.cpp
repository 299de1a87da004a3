#include "scene/geometry_buffers.h"

#include <limits>

namespace mw {

GeometryBuffers::GeometryBuffers(std::span<const std::uint32_t> indices, std::size_t vertexCount, GLenum mode)
    : mode_(mode), indexCount_(static_cast<GLsizei>(indices.size())) {
  bind();
  for (GLuint location = kFirstPerInstance; location < kAttributeCount; ++location) {
    glEnableVertexAttribArray(location);
    glVertexAttribDivisor(location, 1);
  }
  // WebGL2 reserves the largest index to restart a primitive.
  if (vertexCount <= std::numeric_limits<std::uint16_t>::max()) {
    indexType_ = GL_UNSIGNED_SHORT;
    const std::vector<std::uint16_t> narrow(indices.begin(), indices.end());
    gl::fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(std::span(narrow)));
  } else {
    gl::fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(indices));
  }
}

void GeometryBuffers::addVertices(const Geometry& geometry) {
  for (const std::span vectors : {std::span(geometry.positions), std::span(geometry.normals)}) {
    if (vectors.empty()) return;
    const GLuint location = vertices_.size();
    gl::fillBuffer(GL_ARRAY_BUFFER, vertices_.emplace_back(), std::as_bytes(vectors));
    glEnableVertexAttribArray(location);
    gl::pointAttribute(location, 3, GL_FLOAT, 0, 0);
  }
}

void GeometryCache::keepInStep(const Scene& scene) {
  // Both are in the order of their handles, and new handles are the highest.
  std::size_t kept = 0;
  std::size_t next = 0;
  for (const auto& [handle, shared] : scene.geometries().entries()) {
    while (next < entries_.size() && entries_[next].handle < handle) ++next;
    if (next == entries_.size()) entries_.emplace_back(handle, std::make_unique<GeometryBuffers>(shared->geometry));
    std::swap(entries_[kept++], entries_[next++]);
  }
  while (entries_.size() > kept) entries_.pop_back();
}

}  // namespace mw
